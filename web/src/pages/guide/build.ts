import { existsSync } from "node:fs";
import path from "node:path";
import { ROOT, type PageBuild } from "../../../build/page-build";
import { makeArticle, pagesLinkedFrom } from "../../../build/article";
import { GUIDE, type Manual } from "./manual";

/** The guide and every page that it links to, made from their files in `docs/`. */
export const pageBuild: PageBuild = {
  isAlwaysKept: true,
  assets() {
    const names = new Set([GUIDE, ...pagesLinkedFrom(`docs/${GUIDE}.md`)]);
    const manual: Manual = { en: articlesIn("docs", names), fr: articlesIn("docs/fr", names) };
    return Promise.resolve({ manual: { text: JSON.stringify(manual) } });
  },
};

function articlesIn(folder: string, names: ReadonlySet<string>): Record<string, string> {
  const articles: Record<string, string> = {};
  for (const name of names) {
    const file = `${folder}/${name}.md`;
    if (existsSync(path.join(ROOT, file))) articles[name] = makeArticle(file, names);
  }
  return articles;
}
