import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Visit } from "./visit.js";

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("a screen was drawn outside a visit");
  return visit;
}
