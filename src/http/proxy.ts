import { type Dispatcher, EnvHttpProxyAgent } from 'undici';

export function proxied(proxy: string, noProxy: string, options: EnvHttpProxyAgent.Options): Dispatcher {
  // Many proxies allow a tunnel only to port 443, so plain HTTP is forwarded instead.
  return new EnvHttpProxyAgent({ ...options, httpProxy: proxy, httpsProxy: proxy, noProxy, proxyTunnel: false });
}
