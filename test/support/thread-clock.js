// Loaded first on each background thread. The thread's clock shows 0 during a job that has
// `isClockStopped`, so that the job never reaches its deadline.
const { parentPort } = require('node:worker_threads');

const now = performance.now.bind(performance);
let isStopped = false;

parentPort.on('message', (order) => (isStopped = order.isClockStopped));
performance.now = () => (isStopped ? 0 : now());
