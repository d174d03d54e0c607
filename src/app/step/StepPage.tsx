import "./navigation";

export function StepPage() {
  return null;
}
