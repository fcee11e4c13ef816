// The bar around simcord's page: who is looking, at which channel, and the clock.

const $ = (id) => document.getElementById(id);
const drawn = {};
let state = null;
let lastAction = null;
let noticeTimer = null;

async function call(path, body) {
  const headers = {
    "X-Simcord-Capability": location.hash.slice(1),
    "X-Simcord-Context": window.simcordPreview.contextId,
  };
  const response = await fetch(path, body ? { headers, method: "POST", body: JSON.stringify(body) } : { headers });
  if (response.status === 410) location.reload(); // the page was left asleep for too long
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

// simcord clears its page for a change of viewer, so a change of channel is sent as one.
function go(viewer, channel) {
  const picker = $("viewer-picker");
  picker.replaceChildren(new Option("", `${viewer}/${channel}`));
  picker.dispatchEvent(new Event("change"));
}

function notify(word) {
  $("bar-notice").textContent = state.words[word];
  $("bar-notice").hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => ($("bar-notice").hidden = true), 5000);
}

function element(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

// Nodes are kept and changed in place: replacing one under a finger would lose the tap.
function drawList(parent, items, create, update) {
  const nodes = items.map((item) => {
    const node = (drawn[item.id] ??= create(item));
    update(node, item);
    return node;
  });
  for (const old of [...parent.children]) if (!nodes.includes(old)) old.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function createTab(channel) {
  const tab = element("button", channel.kind);
  tab.dataset.channel = channel.id;
  tab.append(element("span", "name"), element("span", "mark"));
  return tab;
}

function updateTab(tab, channel) {
  const current = channel.id === state.channel;
  const news = (current && tab.ariaCurrent !== "true") || (channel.unread && !tab.classList.contains("unread"));
  setText(tab.firstChild, channel.name);
  setText(tab.lastChild, channel.pings ? String(channel.pings) : "");
  tab.title = tab.ariaLabel = channel.unread ? `${channel.name}, ${state.words.unread}` : channel.name;
  tab.ariaCurrent = String(current);
  tab.classList.toggle("unread", channel.unread);
  if (news) requestAnimationFrame(() => tab.scrollIntoView({ block: "nearest" }));
}

function draw(previous) {
  document.title = state.words.title;
  document.documentElement.lang = state.language;
  for (const node of document.querySelectorAll("[data-word]")) setText(node, state.words[node.dataset.word]);
  setText($("bar-time"), state.time);
  drawList(
    $("bar-viewer"),
    state.users,
    (user) => new Option("", user.id),
    (option, user) => setText(option, user.pings ? `${user.name} (${user.pings})` : user.name),
  );
  if (state.viewer !== previous?.viewer) $("bar-viewer").value = state.viewer;
  $("bar-channels").ariaLabel = state.words.channels;
  drawList($("bar-channels"), state.channels, createTab, updateTab);
}

function reportFailure(action) {
  if (!action || action.requestId === lastAction) return;
  lastAction = action.requestId;
  if (action.diagnostics.some(({ code }) => code === "stale-revision")) notify("gone");
  else if (["rejected", "failed", "timeout"].includes(action.settlement)) notify("failed");
}

async function refresh() {
  if (!window.simcordPreview?.contextId) return;
  try {
    const next = await call("/api/bar");
    const previous = state;
    state = next;
    draw(previous);
    reportFailure(window.simcordPreview.lastAction);
  } catch {
    if (state) notify("stopped");
  }
}

async function skip(kind) {
  const buttons = document.querySelectorAll("[data-skip]");
  for (const button of buttons) button.disabled = true;
  try {
    await call("/api/action", { kind });
    await refresh();
    go(state.viewer, state.channel); // draws "in 2 days" again
  } catch {
    notify("failed");
  }
  for (const button of buttons) button.disabled = false;
}

$("bar-viewer").addEventListener("change", (event) => go(event.target.value, state.channel));
document.addEventListener("click", (event) => {
  const target = event.target.closest("[data-skip], [data-channel], a[href^='https://discord.com/channels/']");
  if (!target) return;
  event.preventDefault();
  if (target.dataset.skip) skip(target.dataset.skip);
  else go($("bar-viewer").value, target.dataset.channel ?? target.pathname.split("/")[3]);
});
new MutationObserver(() => $("preview-app").ariaBusy === "false" && refresh()).observe($("preview-app"), {
  attributeFilter: ["aria-busy"],
});
setInterval(refresh, 1000);
