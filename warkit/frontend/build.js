// Bundles each file in entries/ into ../static/. With --check, fails if a bundle is stale instead.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const target = ["chrome105", "firefox110", "safari16"];

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = readFileSync(path, "utf8");
      const { code } = await transform(css, { loader: "css", minify: true, target });
      return { contents: code, loader: "text" };
    });
  },
};

// A bundle defines one variable, `warkit`, so that a notebook and a saved page can share it.
const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: readdirSync(`${here}entries`).map((name) => `entries/${name}`),
  outdir: "../static",
  bundle: true,
  minify: true,
  format: "iife",
  globalName: "warkit",
  target,
  plugins: [cssAsText],
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run "npm run build" in warkit/frontend and commit it.`);
    process.exitCode = 1;
  }
}
