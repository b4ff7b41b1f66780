// What the animations of both games share.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
let showing = 0;

export const animated = () => !calm.matches && !document.hidden;

/** Marks the page as showing a move until `shown` settles, so that its result isn't given away. */
export async function whileMoving(shown) {
  document.body.classList.toggle("moving", ++showing > 0);
  await Promise.allSettled([shown]);
  document.body.classList.toggle("moving", --showing > 0);
}
