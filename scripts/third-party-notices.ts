import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|notice|copying)/i;

interface Bundler {
  emitFile(file: { type: "asset"; fileName: string; source: string }): unknown;
}

interface NoticesPlugin {
  name: string;
  generateBundle(this: Bundler, options: unknown, bundle: Record<string, { type: string; moduleIds?: string[] }>): void;
}

/**
 * For tsdown and Vite: writes the licence of every package whose code is in the bundle. `assets` names those that give
 * only fonts or other copied files, which a bundler does not list.
 */
export function thirdPartyNotices(...assets: string[]): NoticesPlugin {
  return {
    name: "third-party-notices",
    generateBundle(_options, bundle): void {
      const modules = Object.values(bundle).flatMap(({ moduleIds }) => moduleIds ?? []);
      const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id.replace(/^\0/, ""))?.[0] ?? []));
      const notices = new Set([...folders, ...assets.map((name) => join("node_modules", name))].map(noticeOf));
      const title =
        "# Third-party notices\n\nThe files in this folder hold these packages, under their own licences.\n";
      this.emitFile({ type: "asset", fileName: "NOTICES.md", source: [title, ...[...notices].sort()].join("\n") });
    },
  };
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  // Packages of WebAssembly keep the licence of what they compiled in `codec`.
  const texts = [folder, join(folder, "codec")].filter(existsSync).flatMap((place) =>
    readdirSync(place, { withFileTypes: true })
      .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
      .map((file) => `\n\`\`\`\`text\n${readFileSync(join(place, file.name), "utf8").trim()}\n\`\`\`\`\n`),
  );
  return `## ${name} ${version}\n\n${license ?? "See below"}. Source: the npm package of that name.\n${texts.join("")}`;
}
