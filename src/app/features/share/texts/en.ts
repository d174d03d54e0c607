export default {
  share: "Share",
};
