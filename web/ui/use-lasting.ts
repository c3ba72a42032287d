import { useEffect, useState } from "preact/hooks";

const NOTICEABLE_MS = 300;

/** True once `condition` has held for a moment, so that quick answers cause no flicker. */
export function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}
