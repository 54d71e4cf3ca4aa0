"use strict";
// Whatever comes from the server or the user is set as text, and never as markup.

const LABELS = {q: "Your text", user: "User", items: "Or liked items, with commas", item: "Item", n: "How many", top: "How many", method: "Method"};
let token = "";

function add(parent, tag, text = "", className = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  if (className) child.className = className;
  return child;
}

async function ask(path) {
  const response = await fetch(path, {headers: token ? {Authorization: "Bearer " + token} : {}});
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(body.error), {status: response.status});
  return {body, notes: decodeURIComponent(response.headers.get("Triptych-Notes") || "")};
}

function cells(row, columns) {
  const brief = value => typeof value === "number" ? Number(value.toPrecision(3)) : value;
  return columns.filter(column => row[column] != null).map(column => column.replaceAll("_", " ") + ": " + brief(row[column])).join(" · ");
}

function show(rows, page, list) {
  const byRank = new Map();
  rows.forEach(row => byRank.set(row.rank, [...(byRank.get(row.rank) || []), row]));
  for (const [rank, group] of byRank) {
    const first = group[0];
    const item = add(list, "li");
    add(item, "h3", [...page.heading, ...page.details].map(column => first[column]).find(value => value != null));
    add(item, "p", cells(first, ["score", ...page.details]), "quiet");
    const why = add(item, "details");
    why.open = rank === 1;
    add(why, "summary", "Why");
    add(why, "p", page.why);
    const reasons = add(why, "ul");
    group.map(row => cells(row, page.reasons)).filter(Boolean).forEach(reason => add(reasons, "li", reason));
  }
}

function field(form, parameter) {
  const choices = parameter.schema.enum;
  const input = add(add(form, "label", LABELS[parameter.name] || parameter.name), choices ? "select" : "input");
  input.name = parameter.name;
  input.required = parameter.required;
  choices?.forEach(choice => add(input, "option", choice));
  if (parameter.schema.type === "integer") Object.assign(input, {type: "number", min: 1, value: 5});
}

function tool(route, description, holds) {
  const page = description["x-page"];
  const parameters = description.get.parameters;
  const section = add(document.getElementById("tools"), "section");
  section.id = route.slice(1);
  add(section, "h2", page.title);
  add(section, "p", holds, "quiet");
  const form = add(section, "form");
  page.fields.forEach(name => field(form, parameters.find(parameter => parameter.name === name)));
  add(form, "button", "Ask");
  const status = add(section, "p");
  status.setAttribute("role", "status");
  const list = add(section, "ol");
  let latest = 0;
  form.addEventListener("submit", async event => {
    event.preventDefault();
    const turn = ++latest;
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== ""));
    // The neural model has no words to explain.
    if (parameters.some(parameter => parameter.name === "explain") && query.get("method") !== "neural") query.set("explain", "true");
    const answer = await ask(section.id + "?" + query).catch(error => ({error}));
    if (turn !== latest) return;
    list.replaceChildren();
    status.className = answer.error ? "error" : "quiet";
    status.textContent = answer.error ? answer.error.message : [answer.body.length ? "" : "Nothing was found.", answer.notes].join(" ").trim();
    show(answer.body || [], page, list);
  });
}

async function start() {
  const login = document.getElementById("token");
  const trouble = document.getElementById("trouble");
  try {
    const [health, api] = await Promise.all([ask("health"), ask("openapi.json")]);
    login.hidden = true;
    trouble.textContent = "";
    Object.values(health.body.loaded).forEach(loaded => loaded.routes.forEach(route => tool(route, api.body.paths[route], loaded.holds)));
  } catch (error) {
    login.hidden = error.status !== 401;
    trouble.textContent = error.status !== 401 ? error.message : token ? "That is not this server's token." : "";
  }
}

document.getElementById("token").addEventListener("submit", event => {
  event.preventDefault();
  token = event.target.token.value.trim();
  start();
});
start();
