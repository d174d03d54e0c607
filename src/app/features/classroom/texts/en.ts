export default {
  menu: {
    menu: "Teach",
    present: "Present in large type",
    fill: "Full screen",
    picture: "Save a picture…",
    embed: "Embed in a page…",
    offline: "This browser can now open Spillway offline.",
  },
};
