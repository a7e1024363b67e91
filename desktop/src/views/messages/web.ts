import type { Translated } from "../../../../common/language";

const en = {
  serving: (url: string) => `Récré is at ${url}`,
  onNetwork: (url: string) => `Pupils on the same network can open ${url} or scan this code:`,
  otherUrls: (urls: string) => `If that does not reach them, try: ${urls}`,
  noNetwork: "No other device can reach it: this address is on no network.",
  portBusy: (port: number) =>
    `Port ${port} is not free, so another one is used. A browser keeps games and scores apart for each port.`,
  showsSolution: "This site shows the solution to the memory game.",
  badHost: (host: string) =>
    `--host: "${host}" is not an address of this computer. Give --host alone for all of them.`,
  notWithOut: (option: string) => `${option} is for serving the site: leave it out with --out.`,
  noSeed: "A seed goes in a game's address, as in #/daleks?seed=7: leave --seed out.",
  emptyOut: "--out needs the name of a folder, or of a file that ends in .html.",
  ownFolder: (folder: string) => `${folder} belongs to Récré itself: choose another place.`,
  wroteFolder: (page: string) =>
    `The site is written. Open ${page}, or copy its whole folder to a USB stick or a web server.`,
  wroteFile: (page: string) =>
    `The games are in ${page}. Open it in a browser, or send it as it is.`,
};

const fr: typeof en = {
  serving: (url) => `Récré est à l'adresse ${url}`,
  onNetwork: (url) => `Les élèves du même réseau peuvent ouvrir ${url} ou scanner ce code :`,
  otherUrls: (urls) => `Si cette adresse ne leur répond pas, essayez : ${urls}`,
  noNetwork: "Aucun autre appareil ne peut l'atteindre : cette adresse n'est sur aucun réseau.",
  portBusy: (port) =>
    `Le port ${port} n'est pas libre : un autre est utilisé. Un navigateur garde à part les parties et les scores de chaque port.`,
  showsSolution: "Ce site montre la solution du jeu de mémoire.",
  badHost: (host) =>
    `--host : « ${host} » n'est pas une adresse de cet ordinateur. Donnez --host seul pour les prendre toutes.`,
  notWithOut: (option) => `${option} ne vaut que pour servir le site : enlevez-le avec --out.`,
  noSeed: "Une graine se met dans l'adresse d'un jeu, comme #/daleks?seed=7 : enlevez --seed.",
  emptyOut: "--out attend le nom d'un dossier, ou d'un fichier qui finit par .html.",
  ownFolder: (folder) => `${folder} appartient à Récré : choisissez un autre endroit.`,
  wroteFolder: (page) =>
    `Le site est écrit. Ouvrez ${page}, ou copiez tout son dossier sur une clé USB ou un serveur web.`,
  wroteFile: (page) =>
    `Les jeux sont dans ${page}. Ouvrez-le dans un navigateur, ou envoyez-le tel quel.`,
};

/** The sentences of `recre web`. */
export const WEB_WORDS: Translated<typeof en> = { en, fr };
