// Makes the service's background threads independent of the machine's speed.
const { constants } = require('node:os');

/** Jest's sandbox has only a copy of the environment, and a new thread gets the real one. */
const { env } = globalThis.requireOutside?.('node:process') ?? process;

/** A test that gives a shorter time limit than this means the search to reach that limit. */
const DEFAULT_MILLISECONDS = 1000;

/** `useStoppedClock` sets this switch. */
exports.clock = { isStopped: false };

exports.steadyThreads = (BackgroundThread) => {
  const { run, start } = BackgroundThread.prototype;

  BackgroundThread.prototype.start = function () {
    // At their own low priority, the lanes' threads would starve on a busy machine. Helper threads
    // keep the lowest priority, since no job waits for a helper.
    if (this.data.niceness < constants.priority.PRIORITY_LOW) this.data.niceness = 0;
    const options = env.NODE_OPTIONS ?? '';
    env.NODE_OPTIONS = `${options} --require ${JSON.stringify(`${__dirname}/thread-clock.js`)}`;
    try {
      return start.call(this);
    } finally {
      env.NODE_OPTIONS = options;
    }
  };

  BackgroundThread.prototype.run = function (order, ...rest) {
    const { milliseconds = DEFAULT_MILLISECONDS } = order.input?.query ?? order.input ?? {};
    const isClockStopped = exports.clock.isStopped && milliseconds >= DEFAULT_MILLISECONDS;
    return run.call(this, { ...order, isClockStopped }, ...rest);
  };
};
