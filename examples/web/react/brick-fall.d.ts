// Lets JSX use the tag, with its properties and events.

import type { BrickFallElement, BrickFallEventMap, BrickFallProperties } from "brickfall";

type Listeners = { [Name in keyof BrickFallEventMap as `on${Name}`]: (event: BrickFallEventMap[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "brick-fall": DetailedHTMLProps<HTMLAttributes<BrickFallElement>, BrickFallElement> &
        Partial<BrickFallProperties & Listeners>;
    }
  }
}
