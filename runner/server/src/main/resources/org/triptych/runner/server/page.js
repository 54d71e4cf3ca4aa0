"use strict";
// Whatever comes from the server or the user is set as text, and never as markup.

const LABELS = {q: "Your text", user: "User", liked: "Or liked titles or ids, one a line", item: "Title or id", n: "How many", top: "How many", method: "Method"};
const PLACEHOLDER = /\{([a-z_|]+)(?:=(\w+))?\}/;
const MILLISECONDS_BETWEEN_LOOKS = 3000;
const byId = id => document.getElementById(id);

function add(parent, tag, text = "", className = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  if (className) child.className = className;
  return child;
}

async function ask(path, signal) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(path, {signal, headers: token ? {Authorization: "Bearer " + token} : {}}).catch(() => {
    throw new Error("The server does not answer. It may have stopped, or be starting again.");
  });
  if (response.status === 401) {
    byId("token").hidden = false;
    throw new Error(token ? "That is not this server's token. Type it at the top of the page." : "This server needs its token.");
  }
  const body = await response.json().catch(() => ({error: "The answer was cut off, or is not this server's (status " + response.status + ")."}));
  if (body.error) throw new Error(body.error);
  return {body, notes: decodeURIComponent(response.headers.get("Triptych-Notes") || "")};
}

// Route.Page describes the templates. The result alternates between fixed text and values.
function fill(template, row) {
  const pieces = template.split(PLACEHOLDER);
  const filled = [pieces[0]];
  for (let at = 1; at < pieces.length; at += 3) {
    const value = pieces[at].split("|").map(column => row[column]).find(cell => cell != null && cell !== "");
    const wanted = pieces[at + 1];
    if (value == null || (wanted && String(value) !== wanted)) return null;
    filled.push(wanted ? "" : typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value, pieces[at + 2]);
  }
  return filled.map(String);
}

function write(parent, tag, templates, rows, language, className) {
  const lines = templates.flatMap(template => rows.map(row => fill(template, row))).filter(Boolean);
  for (const line of new Map(lines.map(each => [each.join(""), each])).values()) {
    const element = add(parent, tag, "", className);
    line.forEach((piece, at) => {
      if (at % 2 && language && /[\u3040-\u9fff]/.test(piece)) add(element, "span", piece).lang = language;
      else element.append(piece);
    });
  }
}

function show(rows, page, list) {
  for (const rank of new Set(rows.map(row => row.rank))) {
    const group = rows.filter(row => row.rank === rank);
    const item = add(list, "li");
    write(item, "h3", [page.heading], group, page.language);
    write(item, "p", page.warning, group, page.language, "error");
    write(item, "p", page.body, group, page.language, "body");
    const address = group[0].url;
    if (/^https?:\/\//i.test(address)) Object.assign(add(add(item, "p"), "a", address), {href: address, rel: "noreferrer"});
    else if (address) add(item, "p", address);
    write(item, "p", ["Score {score} · id {id|item}"], group, "", "quiet");
    const why = add(item, "details");
    why.open = rank === 1;
    add(why, "summary", "Why");
    write(add(why, "ul"), "li", page.reasons, group, page.language);
  }
}

function field(form, parameter, language) {
  const choices = parameter.schema.enum;
  const input = add(add(form, "label", LABELS[parameter.name]), choices ? "select" : parameter.name === "liked" ? "textarea" : "input");
  input.name = parameter.name;
  input.required = parameter.required;
  if (parameter.name === "q") input.lang = language;
  if (choices) input.append(new Option("the best", ""), ...choices.map(choice => new Option(choice)));
  if (parameter.schema.type === "integer") Object.assign(input, {type: "number", min: 1, max: 100, value: 5});
}

function tool(route, description) {
  const page = description["x-page"];
  const parameters = description.get.parameters;
  const section = add(byId("tools"), "section");
  section.id = route.slice(1);
  add(section, "h2", page.title);
  add(section, "p", "", "quiet holds");
  add(section, "p", "", "error problem");
  const form = add(section, "form");
  page.fields.forEach(name => field(form, parameters.find(parameter => parameter.name === name), page.language));
  add(form, "button", "Ask");
  const status = add(section, "p");
  status.setAttribute("role", "status");
  const list = add(section, "ol");
  let running;
  form.addEventListener("submit", async event => {
    event.preventDefault();
    running?.abort();
    const own = running = new AbortController();
    const query = new URLSearchParams([...new FormData(form)].flatMap(([name, text]) => text.split(/\r?\n/).filter(line => line.trim()).map(line => [name, line])));
    if (parameters.some(parameter => parameter.name === "explain")) query.set("explain", "true");
    list.replaceChildren();
    Object.assign(status, {className: "quiet", textContent: "Working…"});
    const answer = await ask(section.id + "?" + query, own.signal).catch(error => ({error}));
    if (own !== running) return;
    status.className = answer.error ? "error" : "quiet";
    status.textContent = answer.error ? answer.error.message : [answer.body.length ? "" : "Nothing was found.", answer.notes].join(" ").trim();
    show(answer.body || [], page, list);
    look();
  });
}

// Draws the tools that are new, and says what each has loaded now.
async function look() {
  try {
    const loaded = Object.values((await ask("health")).body.loaded);
    const routes = loaded.flatMap(each => each.routes);
    const isNew = route => !byId(route.slice(1));
    if (routes.some(isNew)) {
      const api = (await ask("openapi.json")).body;
      // A plain link would carry no token.
      if (api.security) Object.assign(byId("api"), {download: "openapi.json", href: URL.createObjectURL(new Blob([JSON.stringify(api, null, 2)], {type: "application/json"}))});
      routes.filter(isNew).forEach(route => tool(route, api.paths[route]));
    }
    document.querySelectorAll("section").forEach(section => {
      const own = loaded.find(each => each.routes.includes("/" + section.id));
      section.hidden = !own;
      section.querySelector(".holds").textContent = own ? own.holds + ". Loaded " + new Date(own.since).toLocaleString("en-GB") + "." : "";
      section.querySelector(".problem").textContent = own?.problem ? "A newer file could not be loaded, so this one stays: " + own.problem : "";
    });
    byId("token").hidden = true;
    byId("trouble").textContent = "";
  } catch (error) {
    if (byId("trouble").textContent !== error.message) byId("trouble").textContent = error.message;
  }
}

byId("token").addEventListener("submit", event => {
  event.preventDefault();
  // An input method for Chinese or Japanese types full-width letters, which no header can hold.
  sessionStorage.setItem("token", event.target.token.value.normalize("NFKC").trim().replace(/[^\x20-\x7e]/g, "?"));
  look();
});
setInterval(() => document.hidden || look(), MILLISECONDS_BETWEEN_LOOKS);
look();
