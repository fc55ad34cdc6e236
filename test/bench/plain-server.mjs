// The baseline: a plain Express route that returns a constant.
import express from 'express';

const app = express();
app.get('/constant', (_request, response) => {
  response.json({ word: 'QI', valid: true });
});
app.get('/metrics', (_request, response) => {
  const { user, system } = process.cpuUsage();
  response.send(`process_cpu_seconds_total ${(user + system) / 1e6}\n`);
});
const server = app.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` }));
});
