import { builtinModules } from "node:module";
import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

// Imports run one way: each folder of desktop/src lists the folders that it may use.
const MAY_IMPORT = {
  cli: ["play", "study", "device", "views", "storage", "terminal", "bots", "rules"],
  study: ["play", "terminal", "bots", "rules"],
  play: ["views", "storage", "terminal", "bots", "rules"],
  views: ["terminal", "rules"],
  storage: ["rules"],
  device: [],
  bots: ["rules"],
  terminal: [],
  rules: [],
};

// These folders do no I/O, so they have no use for Node's own modules.
const PURE = ["rules", "bots", "views"];

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const others = Object.keys(MAY_IMPORT).filter((f) => f !== folder && !allowed.includes(f));
  const patterns = others.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    message: `${folder}/ may import only: ${allowed.join(", ") || "itself"}.`,
    // Views word what the other folders report, so they may name those reports' types.
    allowTypeImports: folder === "views" && other !== "cli",
  }));
  if (PURE.includes(folder))
    patterns.push({
      regex: `^(node:|(${builtinModules.join("|")})$)`,
      message: `${folder}/ does no I/O.`,
    });
  return {
    files: [`desktop/src/${folder}/**`],
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
  };
});

export default tseslint.config(
  {
    ignores: ["**/dist", "built", "coverage", "pxt_modules", "projects", ".tools", "test/fixtures"],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  {
    files: ["{desktop,games,memory,microbit,scripts,web}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  ...layers,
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
