import { readdirSync } from "node:fs";
import { builtinModules } from "node:module";
import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import importX from "eslint-plugin-import-x";
import globals from "globals";
import tseslint from "typescript-eslint";
import { browserRules } from "./scripts/lint-browsers.mjs";

// Imports run one way, types too. In each of these folders, every subfolder lists the neighbours
// that it may use. One that is not listed may use none, as each game may use only the core.
const LIBRARIES = ["memory", "exercises", "bots", "classroom", "microbit", "games", "common"];
const SITE_BASE = ["ui", "shell", "offline", "storage"];
const MAY_IMPORT = {
  ".": {
    common: [],
    games: ["common"],
    microbit: ["common"],
    classroom: ["microbit", "games", "common"],
    bots: ["games", "common"],
    memory: ["classroom", "microbit", "common"],
    exercises: ["memory", "bots", "classroom", "microbit", "games", "common"],
    desktop: LIBRARIES,
    web: LIBRARIES,
    scripts: ["desktop", "web", ...LIBRARIES],
    test: ["scripts", "examples", "desktop", "web", ...LIBRARIES],
    // Once built, `recre/rules` and the other libraries are in desktop/dist.
    examples: ["desktop", "games", "common"],
  },
  "desktop/src": {
    cli: ["play", "views", "study", "device", "server", "storage", "terminal"],
    play: ["views", "terminal"],
    views: ["study", "device", "server", "terminal"],
    study: ["terminal"],
    device: ["storage"],
    server: ["storage"],
  },
  "desktop/src/cli": {
    play: ["study", "call"],
    study: ["call"],
    marks: ["call"],
    board: ["play", "call"],
    site: ["call"],
  },
  "web/src": {
    pages: [
      "coding",
      "exercises",
      "marking",
      "sandbox",
      "play",
      "microbit",
      "games",
      "engine",
      ...SITE_BASE,
    ],
    home: ["play", ...SITE_BASE],
    play: ["games", "engine", ...SITE_BASE],
    exercises: ["marking", "microbit", ...SITE_BASE],
    marking: ["microbit", ...SITE_BASE],
    coding: SITE_BASE,
    microbit: SITE_BASE,
    games: SITE_BASE,
    engine: ["shell"],
    sandbox: ["shell"],
    ui: ["shell", "offline", "storage"],
    shell: ["storage"],
    offline: ["storage"],
  },
  "web/src/pages": {
    check: ["contest", "rank", "teach"],
    editor: ["levels"],
    rank: ["scores"],
    scores: ["levels"],
    write: ["workshop"],
  },
  "web/src/games": {},
  microbit: {
    open: ["makecode", "micropython", "board"],
    makecode: ["board"],
    micropython: ["board"],
    mock: ["board"],
    watch: ["board"],
  },
  games: Object.fromEntries(foldersOf("games").map((game) => [game, ["core"]])),
};

/** The folders in a folder. */
function foldersOf(folder) {
  return readdirSync(new URL(folder, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "node_modules")
    .map(({ name }) => name);
}

const zones = Object.entries(MAY_IMPORT).flatMap(([parent, allowed]) => {
  const folders = parent === "." ? Object.keys(allowed) : foldersOf(parent);
  return folders.map((folder) => {
    const usable = [folder, ...(allowed[folder] ?? [])];
    return {
      target: `${parent}/${folder}`,
      from: folders.filter((other) => !usable.includes(other)).map((other) => `${parent}/${other}`),
      message: `${folder}/ may import only: ${[...new Set(usable)].join(", ")}.`,
    };
  });
});

const NODE_MODULES = { regex: `^(node:|(${builtinModules.join("|")})$)`, message: "No Node here." };

export default tseslint.config(
  {
    ignores: ["**/dist", "built", "coverage", "pxt_modules", "projects", ".tools", "test/fixtures"],
  },
  {
    ignores: ["**/*.css"],
    extends: [js.configs.recommended, tseslint.configs.strict],
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: "error" },
  },
  browserRules(["web/src/**/*.{ts,tsx}", `{${LIBRARIES}}/**/*.{ts,tsx}`]),
  {
    files: [`{${LIBRARIES},desktop,examples/nim,scripts,web}/**/*.{ts,tsx}`],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    ignores: ["**/*.css"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx", ".mjs"],
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "import-x/no-restricted-paths": [
        "error",
        { basePath: import.meta.dirname, zones: zones.filter(({ from }) => from.length > 0) },
      ],
      "import-x/no-cycle": ["error", { ignoreExternal: true, includeTypes: true }],
    },
  },
  {
    // What runs in a browser, and the terminal's views, which do no I/O.
    files: ["{common,games,classroom,bots,exercises}/**", "web/src/**", "desktop/src/views/**"],
    ignores: ["web/src/pages/*/build.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: [NODE_MODULES] }] },
  },
  {
    files: ["common/**", "games/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        "process",
        "Buffer",
        "require",
        "window",
        "document",
        "console",
      ],
    },
  },
  {
    files: ["games/*/rules/**", "games/*/bot/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "process", "console", "require"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    // MakeCode's own style: its Blocks turn every variable into `let` and compare with `==`.
    files: ["main.ts"],
    rules: { "prefer-const": "off", eqeqeq: "off" },
  },
);
