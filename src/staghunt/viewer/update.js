// Updates the page in place. A node that is still wanted stays, and so does all that the reader did
// to it: what they typed, chose, unfolded, selected or scrolled.

const NAMING_CHILD = `:scope > :is(summary, h2, h3, [name]), :scope > td > a,
  :scope > table > caption, :scope.score > span`;

const address = (element) => ["id", "name", "href", "value"].map((name) => element.getAttribute(name)).find(Boolean);

// What tells a node from its siblings, wherever it stands among them.
function identity(node) {
  if (!node) return "";
  if (!(node instanceof Element)) return node.data + identity(node.previousElementSibling);
  const naming = node.matches("p:not([class]), li") ? node : node.querySelector(NAMING_CHILD);
  return [node.tagName, node.classList[0], address(node) ?? (naming && (address(naming) ?? naming.textContent))].join();
}

function merge(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const { name } of [...old.attributes]) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const attribute of fresh.attributes) {
    const { name, value } = attribute;
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttributeNode(attribute.cloneNode());
  }
  const unused = Map.groupBy(old.childNodes, identity);
  const wanted = [...fresh.childNodes].map((child) => {
    const same = unused.get(identity(child))?.shift();
    if (same instanceof Element) merge(same, child);
    return same ?? child;
  });
  for (const child of [...unused.values()].flat()) child.remove();
  let next = old.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else old.insertBefore(child, next);
  }
}

function inView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && element.checkVisibility();
}

export function update(fresh) {
  const focused = document.activeElement;
  const { type, anchorNode, anchorOffset, focusNode, focusOffset } = getSelection();
  const landmarks = [focused, ...document.querySelectorAll("main :is([data-stop], h1, h2, figure, tr)")];
  const tops = landmarks.filter((one) => one !== document.body && inView(one)).map((one) => [one, one.getBoundingClientRect().top]);

  for (const part of ["nav", "main"]) merge(document.querySelector(part), fresh.querySelector(part));

  // A node that had to move has lost its focus and its selection.
  focused.focus({ preventScroll: true });
  if (type === "Range" && [anchorNode, focusNode].every((node) => node instanceof Text && node.isConnected)) {
    getSelection().setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
  }
  const [landmark, top] = tops.find(([one]) => one.isConnected) ?? [];
  if (landmark) scrollBy(0, landmark.getBoundingClientRect().top - top);
}
