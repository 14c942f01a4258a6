// Measures the app in a real browser: `npm run benchmark [clicks] [large] [tabs]`.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { button, giveFile, inTab, runJar, savedGame, scratch, shows, startBrowser, startServer } from "./harness.js";

const CLICKS = 30;
const TABS = 20;
const MOVES_A_TAB = 4;
const OFFERED = "[aria-label$=' here'], [aria-label$='can move'], [data-spot*='-'][aria-disabled='false']";

const [server, browser] = await Promise.all([startServer(), startBrowser()]);

/** The server's answer to a question. */
async function ask(name, body) {
  return (await fetch(`${server.url}api/${name}`, { method: "POST", body: JSON.stringify(body) })).json();
}

/** A link to a new game, after this many moves spread over the board. */
async function link(page, variant, plies = 0) {
  const { start } = await ask("start", { ...variant, seed: 1 });
  const { legal } = await ask("state", { ...variant, start });
  const moves = Array.from({ length: plies }, (_, ply) => legal[ply * 7 % legal.length]).join("+");
  return `${server.url}#/${page}?game=${variant.game}&rules=${variant.rules}&position=${start}&moves=${moves}`;
}

/** The median and the worst of some times. */
function spread(millis) {
  const sorted = millis.toSorted((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, worst ${sorted.at(-1).toFixed(0)} ms`;
}

/** In the page: times the next click, from the input to the end of the first frame with the pieces redrawn. */
function timeNextClick() {
  window.timed = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    observer.observe(document.querySelector(".board .pieces"), { childList: true });
  }, { capture: true, once: true }));
}

/** Clicks on the analysis board, where the champion is always thinking. */
async function clicks() {
  for (const [name, variant, plies] of [
    ["Santorini", { game: "santorini", rules: "standard" }, 0],
    ["dots 5x5", { game: "dots", rules: "alternate", size: "5x5" }, 0],
    ["dots 25x25, after 900 moves", { game: "dots", rules: "alternate", size: "25x25" }, 900],
  ]) {
    await inTab(browser, await link("analyse", variant, plies), { reducedMotion: "no-preference" }, async (page) => {
      const millis = [];
      while (millis.length < CLICKS) {
        if (await page.locator(OFFERED).count() === 0) {
          await page.keyboard.press("Home"); // The game is over.
        }
        await page.locator(".line.rank-1").waitFor();
        const { x, y, width, height } = await page.locator(OFFERED).first().boundingBox();
        await page.evaluate(timeNextClick);
        await page.mouse.click(x + width / 2, y + height / 2);
        millis.push(await page.evaluate(() => window.timed));
        await page.waitForTimeout(150);
      }
      console.log(`click to frame, ${name}: ${spread(millis)}`);
    });
  }
}

/** Says how long a job takes, and the longest that it keeps the page from answering. */
function watch(name, job) {
  return inTab(browser, `${server.url}#/results`, {}, async (page) => {
    await page.evaluate(() => new PerformanceObserver((tasks) => {
      window.longest = Math.max(window.longest ?? 0, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" }));
    const started = performance.now();
    const size = await job(page) ?? "";
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    await page.waitForTimeout(200);
    const longest = await page.evaluate(() => window.longest) ?? "under 50";
    console.log(`${name}${size}: ${seconds} s, longest stall ${longest} ms`);
  });
}

/** Opens a large board, large trees and long logs. */
async function large() {
  const board = await link("analyse", { game: "dots", rules: "alternate", size: "25x25" }, 900);
  await watch("open dots 25x25 after 900 moves", async (page) => {
    await page.goto(board);
    await page.locator(".line.rank-1").waitFor();
  });
  for (const [variant, view] of [
    [{ game: "santorini", rules: "orthogonal" }, "algorithm=minimax&depth=3"],
    [{ game: "dots", rules: "alternate", size: "3x4" }, "algorithm=minimax&depth=3"],
    [{ game: "dots", rules: "alternate", size: "25x25" }, "depth=1"],
  ]) {
    const tree = `${await link("search", variant)}&${view}`;
    await watch(`open and take 20 steps in a tree of ${variant.game} ${variant.size ?? ""}`, async (page) => {
      await page.goto(tree);
      await page.locator(".node").first().waitFor();
      for (let step = 0; step < 20; step++) {
        await page.keyboard.press(step % 4 ? "ArrowRight" : "b");
      }
      return ` (${/of (.* nodes)/.exec(await page.locator(".tally").textContent())[1]})`;
    });
  }
  await runJar(["match", "greedy", "random", "--pairs", "500", "--out", "long"]);
  const games = readFileSync(join(scratch, "long", "games.jsonl"), "utf8").trim().split("\n")
    .map((line) => JSON.parse(line));
  for (const length of [10_000, 100_000]) {
    const lines = Array.from({ length }, (_, index) => JSON.stringify({ ...games[index % 1000], number: index + 1 }));
    writeFileSync(join(scratch, "games.jsonl"), lines.join("\n"));
    await watch(`open ${length} games`, async (page) => {
      await giveFile(page, "Open games.jsonl", join(scratch, "games.jsonl"));
      await page.locator(".standings").waitFor();
    });
  }
}

/** Fills many tabs from a new server, once with Java's usual heap and once with a small one. */
async function tabs() {
  for (const javaOptions of [[], ["-Xmx256m"]]) {
    const own = await startServer(0, javaOptions);
    await playInTabs(own, javaOptions[0] ?? "usual heap").finally(own.stop);
  }
}

/** Plays the top level against itself in many tabs of one browser, and watches the server's memory. */
function playInTabs({ url, pid }, heap) {
  const game = savedGame({
    game: "santorini", rules: "standard", start: "0000000000000000000000000/1/b3,d3/c2,c4",
    players: ["champion:time=1000", "champion:time=1000"],
  });
  return inTab(browser, url, {}, async (first) => {
    await giveFile(first, "Load", "game.json", game);
    await shows(first, ".status", "Paused");
    const pages = [first];
    while (pages.length < TABS) {
      pages.push(await first.context().newPage());
      await pages.at(-1).goto(url);
      await shows(pages.at(-1), ".status", "Paused");
    }
    let megabytes = 0;
    const sampler = setInterval(() => {
      megabytes = Math.max(megabytes, Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);
    }, 500);
    const waits = await Promise.all(pages.map(async (page) => {
      await button(page, "Play on").dispatchEvent("click");
      const millis = [];
      while (millis.length < MOVES_A_TAB) {
        const asked = performance.now();
        await page.locator(".moves li").nth(millis.length).waitFor({ state: "attached" });
        millis.push(performance.now() - asked);
      }
      return millis;
    }));
    clearInterval(sampler);
    console.log(`${TABS} tabs, ${heap}, ${waits.flat().length} one-second moves answered: ${spread(waits.flat())}; `
      + `the server's peak memory was ${megabytes.toFixed(0)} MB`);
  });
}

try {
  for (const part of [clicks, large, tabs]) {
    if (process.argv.length === 2 || process.argv.includes(part.name)) {
      await part();
    }
  }
} finally {
  await Promise.all([server.stop(), browser.close()]);
}
