export const id=7856;export const ids=[7856];export const modules={57856:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{proxied:()=>proxied});var undici__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(46752);function proxied(proxy,noProxy,options){return new undici__WEBPACK_IMPORTED_MODULE_0__.EnvHttpProxyAgent(
{...options,httpProxy:proxy,httpsProxy:proxy,noProxy,proxyTunnel:false})}})};
