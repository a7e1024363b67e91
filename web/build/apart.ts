import path from "node:path";
import type { Plugin } from "esbuild";
import { ROOT } from "./page-build";

// What a player loads. The home page shows the memory game that is under way.
const FOR_PLAYING = /^(common|games|web\/src\/(play|storage|pages\/memory))\//;

/**
 * Gives the other code its own copy of Valibot. esbuild cuts between files only, and Valibot is one
 * file, so a player would otherwise download every part of it that a teacher's tool uses.
 */
export const VALIBOT_APART: Plugin = {
  name: "valibot-apart",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^valibot$/ }, async ({ importer, kind }) => {
      const file = path.relative(ROOT, importer).replaceAll(path.sep, "/");
      if (!importer || FOR_PLAYING.test(file)) return undefined;
      return { ...(await resolve("valibot", { kind, resolveDir: ROOT })), suffix: "?tools" };
    });
  },
};
