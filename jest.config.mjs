// These come as ES modules only, so jest has to convert them as it does our own code.
const ES_MODULES = [
  "@exodus/bytes",
  "@microbit/microbit-universal-hex",
  "@noble/hashes",
  "csv-parse",
  "csv-stringify",
  "d3-dsv",
  "fast-png",
  "github-slugger",
  "iobuffer",
  "marked",
  "preact",
  "stubborn-fs",
  "stubborn-utils",
  "tinyqueue",
];

// Two projects: "quick" needs only Node; "slow" needs an emulator, a browser or a minute of its own.
const shared = {
  testEnvironment: "node",
  // A global is slow to reach through the sandbox: Math alone slows the bots' searches ten times.
  sandboxInjectedGlobals: [
    "Math",
    "Object",
    "Array",
    "Number",
    "String",
    "JSON",
    "Map",
    "Set",
    "Uint8Array",
    "Infinity",
    "Symbol",
  ],
  // games/ is a root so that a rule with no test counts against the coverage.
  roots: ["<rootDir>/test", "<rootDir>/games"],
  transform: {
    "\\.yaml$": "<rootDir>/test/support/text-transform.cjs",
    "\\.(tsx?|m?js)$": [
      "ts-jest",
      { tsconfig: "<rootDir>/test/tsconfig.json", diagnostics: false },
    ],
  },
  moduleNameMapper: {
    // The same library, in the one build of it that `require` can load.
    "^@zip.js/zip.js/lib/.*": "@zip.js/zip.js/index-native.cjs",
    // Its usual build patches the arrays, which slows every loop over one.
    "^@microbit/microbit-universal-hex$": "@microbit/microbit-universal-hex/dist/esm5/index.js",
  },
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES.join("|")})/)`, "/desktop/dist/"],
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  collectCoverageFrom: ["games/*/rules/**/*.ts"],
  coverageReporters: ["text-summary"],
  coverageThreshold: { global: { lines: 95 } },
  projects: [
    {
      ...shared,
      displayName: "quick",
      testMatch: ["**/*.test.ts"],
      testPathIgnorePatterns: ["\\.slow\\.test\\.ts$"],
    },
    { ...shared, displayName: "slow", testMatch: ["**/*.slow.test.ts"] },
  ],
};
