import type { Translated } from "../../../../games/core/language";

const en = {
  notBuilt: (file: string) => `${file} is missing. Run "npm run build" to make it.`,

  badPort: "--port must be a whole number from 0 to 65535.",
  portBusy: (port: number) => `Port ${port} is not free, so another one is used.`,
  serving: (url: string) => `The micro:bit simulator is at ${url}\nPress Ctrl+C to stop it.`,
  noBrowser: "No browser could be opened. Copy the address above into one.",
};

/** The sentences of `recre simulator` in one language. */
export type DeviceMessages = typeof en;

const fr: DeviceMessages = {
  notBuilt: (file) => `${file} est introuvable. Lancez « npm run build » pour le créer.`,

  badPort: "--port doit être un nombre entier de 0 à 65535.",
  portBusy: (port) => `Le port ${port} n'est pas libre : un autre est utilisé.`,
  serving: (url) =>
    `Le simulateur micro:bit est à l'adresse ${url}\nAppuyez sur Ctrl+C pour l'arrêter.`,
  noBrowser: "Aucun navigateur n'a pu être ouvert. Copiez l'adresse ci-dessus dans le vôtre.",
};

/** The sentences of `recre simulator`. */
export const DEVICE_MESSAGES: Translated<DeviceMessages> = { en, fr };
