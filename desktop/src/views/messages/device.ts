import type { Translated } from "../../../../common/language";

const en = {
  notBuilt: (file: string) => `${file} is missing. Run "npm run build" to make it.`,
  portBusy: (port: number) => `Port ${port} is not free, so another one is used.`,
  serving: (url: string) => `The micro:bit simulator is at ${url}`,
  stop: "Press Ctrl+C to stop it.",
  noBrowser: "No browser could be opened. Copy the address above into one.",
};

const fr: typeof en = {
  notBuilt: (file) => `${file} est introuvable. Lancez « npm run build » pour le créer.`,
  portBusy: (port) => `Le port ${port} n'est pas libre : un autre est utilisé.`,
  serving: (url) => `Le simulateur micro:bit est à l'adresse ${url}`,
  stop: "Appuyez sur Ctrl+C pour l'arrêter.",
  noBrowser: "Aucun navigateur n'a pu être ouvert. Copiez l'adresse ci-dessus dans le vôtre.",
};

/** The sentences of `recre simulator`, some of which `web` and `flash` say too. */
export const DEVICE_MESSAGES: Translated<typeof en> = { en, fr };
