export default function CodePage() {
  return null;
}
