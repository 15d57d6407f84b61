import { defineConfig, type Rolldown, type UserConfig } from "tsdown";
import { thirdPartyNotices } from "./scripts/third-party-notices.ts";

const shared: UserConfig = {
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  deps: { onlyBundle: false },
  logLevel: "warn",
};

/** Left in, zod's sixty other languages would be read at every start of a server, which uses none of them. */
const zodInEnglish: Rolldown.Plugin = {
  name: "zod-in-english",
  load: {
    filter: { id: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ },
    handler: () => 'export { default as en } from "./en.js";',
  },
};

const main: UserConfig = {
  ...shared,
  entry: {
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    "chart-worker": "src/slack/chart-worker.ts",
    "parquet-process": "src/files/parquet-process.ts",
    "results-worker": "src/blind/results-worker.ts",
    "score-worker": "src/evaluate/score-worker.ts",
    "upload-worker": "src/server/owner/upload-worker.ts",
    "vertex-worker": "src/vertex/request-worker.ts",
  },
  dts: { entry: ["src/index.ts"] },
  // Or React's development build would ship too, and would draw the charts.
  env: { NODE_ENV: "production" },
  // The install is megabytes smaller for this. Functions and classes keep their names, for stack traces.
  minify: { compress: false, mangle: { keepNames: true }, codegen: { removeWhitespace: true } },
  // Vite owns dist/web.
  clean: ["dist/*.js", "dist/*.d.ts"],
  copy: [
    "node_modules/@jsquash/{jpeg,webp}/codec/dec/*.wasm",
    "node_modules/@jsquash/png/codec/pkg/*.wasm",
    { from: "node_modules/@resvg/resvg-wasm/index_bg.wasm", to: "dist/chart" },
    {
      from: "node_modules/@fontsource/noto-sans-jp/files/*-{{japanese,94,107,cyrillic}-400,latin-700}-normal.woff2",
      to: "dist/chart",
    },
    {
      from: "node_modules/@fontsource-variable/inter/files/inter-{greek,latin-ext}-wght-normal.woff2",
      to: "dist/chart",
    },
  ],
  plugins: [zodInEnglish, thirdPartyNotices("@fontsource/noto-sans-jp", "@fontsource-variable/inter")],
};

/** Built apart, so that it is one file that a zip can hold. */
const lambda: UserConfig = {
  ...shared,
  entry: "src/lambda/handler.ts",
  outDir: "dist/lambda",
  dts: true,
  plugins: [thirdPartyNotices()],
};

export default defineConfig([main, lambda]);
