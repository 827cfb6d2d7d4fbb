// run.js [TOPIC...]: runs the tests of each topic, and prints their verdicts.
"use strict";

const assert = require("node:assert/strict");
const { launch, User } = require("./browser");

const TOPICS = [
  "real_files",
  "layouts",
  "errors",
  "doubts",
  "files",
  "batteries",
  "homes",
  "meters",
  "work",
  "hostile",
  "access",
  "chart",
  "chart_views",
  "tables",
  "colours",
];

/** `strays` gathers what fails any test: a request, a dialog, or an error that was not caught. */
async function open(context, strays) {
  const page = await context.newPage();
  page.on("request", (request) => {
    const own = request.url().startsWith("file:") && request.isNavigationRequest();
    if (!own && !/^(blob|data):/.test(request.url())) strays.push(request.url());
  });
  // A request that the page's policy refuses shows only here.
  page.on("console", (message) => message.type() === "error" && strays.push(message.text()));
  page.on("pageerror", (error) => strays.push(error.message));
  page.on("dialog", (dialog) => strays.push(dialog.message()) && dialog.dismiss());
  const user = new User(page);
  await user.visit();
  return user;
}

/** Opening the page takes longer than most tests, so a topic's tests share it until one fails. */
async function runTopic(context, topic) {
  const tests = [];
  require(`./${topic}`)((name, body, skip) => tests.push({ name, body, skip }));
  const strays = [];
  let user;
  for (const { name, body, skip } of tests) {
    if (skip) {
      console.log(`skip web/${topic} ${skip}`);
      continue;
    }
    try {
      if (user) await user.page.$eval("#controls", (form) => form.reset());
      else user = await open(context, strays);
      await body(user, user.page);
      assert.deepEqual(strays, []);
      console.log(`ok web/${topic}: ${name}`);
    } catch (error) {
      const place = new RegExp(`${topic}\\.js:\\d+`).exec(error.stack)?.[0] ?? `web/${topic}`;
      console.log(`FAIL ${place}: ${name}\n${error.message.replace(/^/gm, "    ")}`);
      await user?.page.close();
      user = undefined;
      strays.length = 0;
    }
  }
  await user?.page.close();
}

async function main(topics) {
  const browser = await launch();
  const context = await browser.newContext({ offline: true, timezoneId: "Europe/Berlin" });
  context.setDefaultTimeout(60000);
  for (const topic of topics.length ? topics : TOPICS) await runTopic(context, topic);
  await browser.close();
}

main(process.argv.slice(2));
