// Loads the page again if Back has brought it from memory, since its marks may have changed.

addEventListener("pageshow", (event) => event.persisted && location.reload());
