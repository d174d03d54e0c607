import type en from "./en";

export default {
  share: "分享",
} satisfies typeof en;
