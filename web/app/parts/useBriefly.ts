import { useEffect, useState } from "preact/hooks";

const doubleTapMilliseconds = 400;

/** True for as long as a second tap may follow, from each call of the function. A phone reports no double taps. */
export function useBriefly(atFirst = false): [boolean, () => void] {
  const [isOn, setOn] = useState(atFirst);
  useEffect(() => {
    const timer = setTimeout(setOn, doubleTapMilliseconds, false);
    return () => {
      clearTimeout(timer);
    };
  }, [isOn]);
  return [isOn, setOn.bind(undefined, true)];
}
