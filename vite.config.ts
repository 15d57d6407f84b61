import { brotliCompressSync, gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { thirdPartyNotices } from "./scripts/third-party-notices.ts";

/** Browsers ask for Brotli only over HTTPS and on localhost, so colleagues on a LAN need the gzip copy. */
const precompress: Plugin = {
  name: "precompress",
  generateBundle: {
    order: "post",
    handler(_options, bundle): void {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css)$/.test(name)) continue;
        const content = file.type === "chunk" ? file.code : file.source;
        this.emitFile({ type: "asset", fileName: `${name}.gz`, source: gzipSync(content, { level: 9 }) });
        this.emitFile({ type: "asset", fileName: `${name}.br`, source: brotliCompressSync(content) });
      }
    },
  },
};

export default defineConfig({
  root: "src/web",
  publicDir: false,
  logLevel: "warn",
  plugins: [react(), precompress, thirdPartyNotices("@fontsource-variable/inter", "@fontsource-variable/fraunces")],
  css: {
    postcss: {
      plugins: [
        {
          // KaTeX also lists each font as WOFF and TTF: 800 kB that no browser would fetch.
          postcssPlugin: "woff2-only",
          Once(root): void {
            root.walkDecls("src", (source) => {
              source.value = source.value.split(",")[0]!;
            });
          },
        },
      ],
    },
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
