// The linter's rules that keep the site within its oldest browsers. Newer syntax is compiled away,
// and the types hold the language's own library to ES2023, which all of them have.

import { readFileSync } from "node:fs";
import css from "@eslint/css";
import compat from "eslint-plugin-compat";

const oldest = JSON.parse(
  readFileSync(new URL("../web/build/browsers.json", import.meta.url), "utf8"),
);

// The plugin knows globals and their members. It misses static methods, and those of an element.
const NEWER_STATICS = ["URL.canParse", "URL.parse", "AbortSignal.any", "Response.json"];
const NEWER_METHODS = ["checkVisibility", "showPopover", "togglePopover", "startViewTransition"];
const TOO_NEW = "Not in the oldest browsers that the site is for.";

// These browsers have all the CSS of "Baseline 2022", and this too, with the prefixes that the build
// adds. Look a feature up in MDN's tables before listing it.
const ALSO_IN_ALL = {
  allowAtRules: ["container"],
  allowFunctions: ["color-mix", "cos", "fit-content", "oklch", "sin"],
  allowProperties: [
    ...["accent-color", "backdrop-filter", "box-decoration-break", "container", "container-name"],
    ...["container-type", "outline", "overscroll-behavior", "paint-order", "resize", "user-select"],
  ],
  allowUnits: ["cqb", "cqh", "cqi", "cqmax", "cqmin", "cqw"],
};

/** The rules, for scripts that match these patterns and for the site's style sheets. */
export const browserRules = (/** @type {string[]} */ files) => [
  {
    files,
    ignores: ["**/*.css", "web/src/pages/*/build.ts"],
    plugins: { compat },
    settings: {
      browsers: Object.entries(oldest).map((browser) => browser.join(" ")),
      lintAllEsApis: true,
    },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        ...[
          String.raw`Literal[value=/:has\(/]`,
          String.raw`TemplateElement[value.raw=/:has\(/]`,
          `MemberExpression[property.name=/^(${NEWER_METHODS.join("|")})$/]`,
          ...NEWER_STATICS.map((name) => name.split(".")).map(
            ([owner, member]) => `MemberExpression[object.name=${owner}][property.name=${member}]`,
          ),
          "JSXAttribute[name.name=/^popover/i]",
        ].map((selector) => ({ selector, message: TOO_NEW })),
      ],
    },
  },
  {
    files: ["web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": ["error", { available: 2022, ...ALSO_IN_ALL }],
    },
  },
];
