// The whole of undici takes four times as long to load as its dispatcher does.
declare module 'undici/lib/dispatcher/agent.js' {
  import { Agent } from 'undici';
  export default Agent;
}
