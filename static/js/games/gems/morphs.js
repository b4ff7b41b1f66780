// Shortens the frame in which a reply is morphed in, which is a move's longest on a slow phone.

export function speedUpMorphs() {
  htmx.registerExtension("still-cells", {
    // Most cells are as they were, but for the `tabindex` that the server doesn't send.
    htmx_before_morph_node(_, { oldNode, newNode }) {
      if (!oldNode.hasAttribute("data-gem")) return true;
      newNode.tabIndex = oldNode.tabIndex;
      return !oldNode.isEqualNode(newNode);
    },
  });
  setTimeout(rehearse);
}

/** Code is slow the first time that it runs, so htmx tries a morph on a copy of the board. */
function rehearse() {
  const cells = document.getElementById("cells");
  if (!cells) return;
  const target = document.createElement("div").appendChild(cells.cloneNode(true));
  const text = cells.outerHTML.replaceAll('"1"', '"2"'); // so that there is something to change
  htmx.swap({ text, target, sourceElement: target, swap: "outerMorph" });
}
