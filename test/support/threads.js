const { constants } = require('node:os');

/**
 * Makes the lanes' threads run at the usual priority. At their own low one they would starve on a busy
 * machine, and miss their time limits. Helper threads keep the lowest, since no job waits for them.
 */
exports.keepUsualPriority = (BackgroundThread) => {
  const { start } = BackgroundThread.prototype;
  BackgroundThread.prototype.start = function () {
    if (this.data.niceness < constants.priority.PRIORITY_LOW) this.data.niceness = 0;
    return start.call(this);
  };
};
