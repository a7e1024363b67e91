/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// A style sheet is imported for its effect. All of them apply to the whole page.
declare module "*.css";

// What the build finds in web/src/games and web/src/pages, by folder name.
declare module "found:games" {
  export const CARDS: Readonly<Record<string, import("preact").FunctionComponent>>;
  export const VIEWS: Readonly<
    Record<string, () => Promise<{ view: import("./games/view").GameView }>>
  >;
}

declare module "found:pages" {
  export const PAGES: Readonly<Record<string, import("./shell/page").PageEntry>>;
}
