// What the tests put into the page.

declare var fakeDisplay: {
  refreshAfter(milliseconds: number): void;
  runFrames(count: number): void;
};

/** For whatever one test records or fakes. */
declare var probe: any;
