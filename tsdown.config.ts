import { defineConfig } from "tsdown";
import { thirdPartyNotices } from "./scripts/third-party-notices.ts";

export default defineConfig({
  entry: {
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    "score-worker": "src/evaluate/score-worker.ts",
    "vertex-worker": "src/vertex/request-worker.ts",
  },
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: { entry: ["src/index.ts"] },
  // Vite owns dist/web.
  clean: ["dist/*.js", "dist/*.d.ts"],
  copy: ["node_modules/@jsquash/{jpeg,webp}/codec/dec/*.wasm", "node_modules/@jsquash/png/codec/pkg/*.wasm"],
  plugins: [thirdPartyNotices("@fontsource/noto-sans-jp")],
  deps: { onlyBundle: false },
  logLevel: "warn",
});
