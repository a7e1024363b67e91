import type { Translated } from "../../../common/language";

const en = {
  home: "Home",
  close: "Close",
  loading: "Loading…",
  reload: "Reload",
  sound: "Sound",
  dark: "Dark colours",
  otherLanguage: "Français",
  games: "Games",
  doors: { play: "Play", code: "Code", teach: "Teach" },
  resume: "Continue",
  resumeGame: (title: string) => `Continue: ${title}`,
  install: "Install",
  promise: "No account, no tracking. Games and scores stay on this device.",
  oops: "Oops!",
  noSuchPage: (name: string) => `There is no game or page called "${name}". Check the address.`,
  cutShort: "This link is cut short or damaged: copy the whole link again.",
  notInThisFile: "This file leaves some pages out: they are on the whole site.",
  failed: "This page could not be loaded. Check the connection, then reload. No game is lost.",
  crashed: "This page has run into a fault. Reload it. No game is lost.",
  newVersion: "A new version is ready. Games are kept.",
  storage: {
    full: "This browser's storage is full. You can go on, but what you do will be lost with this tab. To keep it, download your game from its Menu, or your work as a file.",
    blocked:
      "This browser blocks storage. You can go on, but what you do will be lost with this tab. To keep it, download your game from its Menu, or your work as a file.",
  },
  link: "Link",
  copy: "Copy the link",
  copied: "Copied!",
  copyByHand: "The link is selected: copy it with Ctrl+C.",
  qrCode: "QR code of the link",
  tooLongForLink: "This is too large for a link. Give it as a file.",
  tooLongForQr: "This link is too long for a QR code.",
  onlyHere:
    "This link works only on this computer. On another, open Récré and add the end of the link, from # on, to its address.",
};

const fr: typeof en = {
  home: "Accueil",
  close: "Fermer",
  loading: "Chargement…",
  reload: "Recharger",
  sound: "Son",
  dark: "Couleurs sombres",
  otherLanguage: "English",
  games: "Jeux",
  doors: { play: "Jouer", code: "Programmer", teach: "Enseigner" },
  resume: "Continuer",
  resumeGame: (title) => `Continuer : ${title}`,
  install: "Installer",
  promise: "Ni compte, ni pistage. Les parties et les scores restent sur cet appareil.",
  oops: "Oups !",
  noSuchPage: (name) => `Aucun jeu ni aucune page ne s'appelle « ${name} ». Vérifie l'adresse.`,
  cutShort: "Ce lien est coupé ou abîmé : recopie-le en entier.",
  notInThisFile:
    "Ce fichier ne contient pas toutes les pages : les autres sont sur le site complet.",
  failed:
    "Cette page n'a pas pu être chargée. Il faut vérifier la connexion, puis recharger. Aucune partie n'est perdue.",
  crashed: "Cette page a rencontré une erreur : il faut la recharger. Aucune partie n'est perdue.",
  newVersion: "Une nouvelle version est prête. Les parties sont gardées.",
  storage: {
    full: "Le stockage de ce navigateur est plein. Tu peux continuer, mais ce que tu fais disparaîtra avec cet onglet. Pour le garder, télécharge ta partie depuis son Menu, ou ton travail dans un fichier.",
    blocked:
      "Ce navigateur bloque le stockage. Tu peux continuer, mais ce que tu fais disparaîtra avec cet onglet. Pour le garder, télécharge ta partie depuis son Menu, ou ton travail dans un fichier.",
  },
  link: "Lien",
  copy: "Copier le lien",
  copied: "Copié !",
  copyByHand: "Le lien est sélectionné : Ctrl+C le copie.",
  qrCode: "Code QR du lien",
  tooLongForLink: "C'est trop gros pour un lien. Il faut le donner sous forme de fichier.",
  tooLongForQr: "Ce lien est trop long pour un code QR.",
  onlyHere:
    "Ce lien ne marche que sur cet ordinateur. Sur un autre, il faut ouvrir Récré et ajouter à son adresse la fin du lien, à partir de #.",
};

/** What the site says around its games and pages. */
export const SITE_WORDS: Translated<typeof en> = { en, fr };
