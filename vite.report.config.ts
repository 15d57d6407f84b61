import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { thirdPartyNotices } from "./scripts/third-party-notices.ts";

/** The one-file report's script and style sheet, with the fonts and the logo inside them. */
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  plugins: [react(), thirdPartyNotices("@fontsource-variable/inter", "@fontsource-variable/fraunces")],
  build: {
    outDir: "dist/report",
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: "src/web/report/main.tsx",
      output: { format: "iife", entryFileNames: "report.js", assetFileNames: "report[extname]" },
    },
  },
});
