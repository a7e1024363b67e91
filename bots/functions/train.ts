import { cellUnits, toEnergy } from "../../games/train/rules/energy";
import { cratesAt } from "../../games/train/rules/orders";
import type { TrainState } from "../../games/train/rules/types";
import type { GameFunction } from "./game-function";

/** The functions of the robot train. */
export const TRAIN_FUNCTIONS: readonly GameFunction<TrainState>[] = [
  {
    name: "forward",
    parameters: [{ name: "cells", takes: "number", isOptional: true }],
    label: { en: "forward {cells}", fr: "avancer de {cells}" },
    help: {
      en: "Drives toward the warehouse: one cell, or this many.",
      fr: "Avance vers l'entrepôt d'une case, ou de ce nombre de cases.",
    },
    command: ([cells = 1]) => `forward ${cells}`,
  },
  {
    name: "back",
    parameters: [{ name: "cells", takes: "number", isOptional: true }],
    label: { en: "back {cells}", fr: "reculer de {cells}" },
    help: {
      en: "Drives toward the garage: one cell, or this many.",
      fr: "Recule vers le garage d'une case, ou de ce nombre de cases.",
    },
    command: ([cells = 1]) => `back ${cells}`,
  },
  {
    name: "go_to",
    parameters: [{ name: "cell", takes: "number" }],
    label: { en: "go to cell {cell}", fr: "aller à la case {cell}" },
    help: {
      en: "Drives to this cell. The garage is cell 0.",
      fr: "Va à cette case. Le garage est la case 0.",
    },
    command: ([cell]) => `go ${cell}`,
  },
  {
    name: "load",
    parameters: [{ name: "crates", takes: "number", isOptional: true }],
    label: { en: "load {crates}", fr: "charger {crates}" },
    help: {
      en: "Loads as many crates as fit, or this many.",
      fr: "Charge autant de caisses que possible, ou ce nombre de caisses.",
    },
    command: ([crates = "all"]) => `load ${crates}`,
  },
  {
    name: "unload",
    parameters: [{ name: "crates", takes: "number", isOptional: true }],
    label: { en: "unload {crates}", fr: "décharger {crates}" },
    help: {
      en: "Unloads all the crates, or this many.",
      fr: "Décharge toutes les caisses, ou ce nombre de caisses.",
    },
    command: ([crates = "all"]) => `unload ${crates}`,
  },
  {
    name: "position",
    gives: "number",
    label: { en: "the train's cell", fr: "case du train" },
    help: { en: "The cell that the train is on.", fr: "La case où se trouve le train." },
    read: ({ state }) => state.position,
  },
  {
    name: "warehouse",
    gives: "number",
    label: { en: "the warehouse's cell", fr: "case de l'entrepôt" },
    help: {
      en: "The warehouse's cell, which is the last.",
      fr: "La case de l'entrepôt, qui est la dernière.",
    },
    read: ({ state }) => state.length - 1,
  },
  {
    name: "at_warehouse",
    gives: "boolean",
    label: { en: "at the warehouse", fr: "à l'entrepôt" },
    help: { en: "Whether the train is at the warehouse.", fr: "Dit si le train est à l'entrepôt." },
    read: ({ state }) => state.position === state.length - 1,
  },
  {
    name: "at_garage",
    gives: "boolean",
    label: { en: "in the garage", fr: "au garage" },
    help: { en: "Whether the train is in the garage.", fr: "Dit si le train est au garage." },
    read: ({ state }) => state.position === 0,
  },
  {
    name: "at_charger",
    gives: "boolean",
    label: { en: "on a charging point", fr: "sur un point de recharge" },
    help: {
      en: "Whether the train is on a charging point.",
      fr: "Dit si le train est sur un point de recharge.",
    },
    read: ({ state }) => state.chargers.includes(state.position),
  },
  {
    name: "at_lot",
    gives: "boolean",
    label: { en: "on a lot", fr: "sur un lot" },
    help: {
      en: "Whether crates lie on the train's cell.",
      fr: "Dit s'il y a des caisses sur la case du train.",
    },
    read: ({ state }) => cratesAt(state, state.position) > 0,
  },
  {
    name: "energy",
    gives: "number",
    label: { en: "energy", fr: "énergie" },
    help: { en: "The energy that is left.", fr: "L'énergie qui reste." },
    read: ({ state }) => toEnergy(state.settings, state.unitsLeft),
  },
  {
    name: "cost_to",
    parameters: [{ name: "cell", takes: "number" }],
    gives: "number",
    label: { en: "energy to reach cell {cell}", fr: "énergie pour aller à la case {cell}" },
    help: {
      en: "The energy that it takes to reach this cell, with the crates aboard.",
      fr: "L'énergie qu'il faut pour aller à cette case, avec les caisses à bord.",
    },
    read: ({ state: { settings, position, load } }, [cell]) =>
      toEnergy(settings, Math.abs(Number(cell) - position) * cellUnits(settings, load)),
  },
  {
    name: "cargo",
    gives: "number",
    label: { en: "crates aboard", fr: "caisses à bord" },
    help: {
      en: "How many crates the train carries.",
      fr: "Le nombre de caisses que porte le train.",
    },
    read: ({ state }) => state.load,
  },
  {
    name: "room",
    gives: "number",
    label: { en: "room aboard", fr: "places libres à bord" },
    help: {
      en: "How many more crates fit in the train.",
      fr: "Le nombre de caisses que le train peut encore prendre.",
    },
    read: ({ state }) => state.settings.capacity - state.load,
  },
  {
    name: "crates_at",
    parameters: [{ name: "cell", takes: "number" }],
    gives: "number",
    label: { en: "crates on cell {cell}", fr: "caisses sur la case {cell}" },
    help: {
      en: "How many crates lie on this cell.",
      fr: "Le nombre de caisses posées sur cette case.",
    },
    read: ({ state }, [cell]) => cratesAt(state, Number(cell)),
  },
  {
    name: "crates_left",
    gives: "number",
    label: { en: "crates on the track", fr: "caisses sur la voie" },
    help: {
      en: "How many crates still lie along the track.",
      fr: "Le nombre de caisses encore posées le long de la voie.",
    },
    read: ({ state }) => state.lots.reduce((sum, { crates }) => sum + crates, 0),
  },
  {
    name: "lots",
    gives: "list",
    label: { en: "cells of the lots", fr: "cases des lots" },
    help: {
      en: "The list of the cells where crates lie, from the garage on.",
      fr: "La liste des cases où sont posées des caisses, en partant du garage.",
    },
    read: ({ state }) => state.lots.map(({ position }) => position),
  },
  {
    name: "chargers",
    gives: "list",
    label: { en: "cells of the charging points", fr: "cases des points de recharge" },
    help: {
      en: "The list of the charging points' cells, from the garage on.",
      fr: "La liste des cases des points de recharge, en partant du garage.",
    },
    read: ({ state }) => state.chargers,
  },
];
