// Brings the next level into view. Its `autofocus` does so without JavaScript, but not on iOS.

document.querySelector(".stop.next")?.scrollIntoView({ block: "center" });
