// The page beside this file works in Chromium: from Vite's development server, and once built.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import process from "node:process";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import * as vite from "vite";

const SETTINGS = { root: "vite", base: "/some/path/", logLevel: "warn" };

/** What the page posts. `start` is given the settings of a server, and starts it. */
async function answerFrom(start) {
  let hear;
  const heard = new Promise((resolve) => (hear = resolve));
  const listen = ({ middlewares }) => {
    middlewares.use("/answer", (request) => hear(text(request)));
  };
  const plugins = [{ name: "answer", configureServer: listen, configurePreviewServer: listen }];
  const server = await start({ ...SETTINGS, plugins });
  const browser = spawn("chromium", [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
    `--user-data-dir=${mkdtempSync("profile-")}`, ...(process.getuid() ? [] : ["--no-sandbox"]),
    server.resolvedUrls.local[0],
  ], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const timer = setTimeout(hear, 120_000, "no answer");
  const answer = await heard;
  clearTimeout(timer);
  browser.kill();
  await once(browser, "exit");
  await server.close();
  return answer;
}

const EXPECTED = "cold,cord,card,ward,warm; hot,dot,dog; 5";

test("in development", async () => {
  const start = async (settings) => (await vite.createServer(settings)).listen();
  assert.equal(await answerFrom(start), EXPECTED);
});

test("built", async () => {
  await vite.build(SETTINGS);
  assert.equal(await answerFrom(vite.preview), EXPECTED);
});
