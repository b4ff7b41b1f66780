// Offers the browser's print dialogue as a button.

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());
