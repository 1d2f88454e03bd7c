export const id=3210;export const ids=[3210];export const modules={2309:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>createParser});
class ParseError extends Error{constructor(message,options){super(message),this.name="ParseError",this.type=options.type,this.field=options.field,this.value=options.value,this.line=options.line}}const LF=10,
CR=13,SPACE=32;function noop(_arg){}function createParser(config){if(typeof config=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEv\
ent: fn})`?");const{onEvent=noop,onError=noop,onRetry=noop,onComment,maxBufferSize}=config,pendingFragments=[];let pendingFragmentsLength=0,isFirstChunk=true,id2,data,eventType,terminated=false;function feed(chunk){
if(terminated)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");if(isFirstChunk&&(isFirstChunk=false,chunk.charCodeAt(
0)===239&&chunk.charCodeAt(1)===187&&chunk.charCodeAt(2)===191&&(chunk=chunk.slice(3))),pendingFragments.length===0){const trailing2=processLines(chunk);trailing2!==""&&(pendingFragments.push(trailing2),
pendingFragmentsLength=trailing2.length),checkBufferSize();return}if(chunk.indexOf(`
`)===-1&&chunk.indexOf("\r")===-1){pendingFragments.push(chunk),pendingFragmentsLength+=chunk.length,checkBufferSize();return}pendingFragments.push(chunk);const input=pendingFragments.join("");pendingFragments.
length=0,pendingFragmentsLength=0;const trailing=processLines(input);trailing!==""&&(pendingFragments.push(trailing),pendingFragmentsLength=trailing.length),checkBufferSize()}function checkBufferSize(){
return terminated?true:maxBufferSize===void 0||pendingFragmentsLength+(data===void 0?0:data.length-1)<=maxBufferSize?false:(terminated=true,pendingFragments.length=0,pendingFragmentsLength=0,id2=void 0,
data=void 0,eventType=void 0,onError(new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`,{type:"max-buffer-size-exceeded"})),true)}function processLines(chunk){let searchIndex=0;
if(chunk.indexOf("\r")===-1){let lfIndex=chunk.indexOf(`
`,searchIndex);for(;lfIndex!==-1;){if(searchIndex===lfIndex){data!==void 0&&onEvent({id:id2,event:eventType,data:maxBufferSize===void 0?data:data.slice(0,-1)}),id2=void 0,data=void 0,eventType=void 0,
searchIndex=lfIndex+1,lfIndex=chunk.indexOf(`
`,searchIndex);continue}const firstCharCode=chunk.charCodeAt(searchIndex);if(isDataPrefix(chunk,searchIndex,firstCharCode)){const valueStart=chunk.charCodeAt(searchIndex+5)===SPACE?searchIndex+6:searchIndex+
5,value=chunk.slice(valueStart,lfIndex);if(data===void 0&&chunk.charCodeAt(lfIndex+1)===LF){onEvent({id:id2,event:eventType,data:value}),id2=void 0,data=void 0,eventType=void 0,searchIndex=lfIndex+2,lfIndex=
chunk.indexOf(`
`,searchIndex);continue}appendData(value)}else isEventPrefix(chunk,searchIndex,firstCharCode)?eventType=chunk.slice(chunk.charCodeAt(searchIndex+6)===SPACE?searchIndex+7:searchIndex+6,lfIndex)||void 0:
parseLine(chunk,searchIndex,lfIndex);if(maxBufferSize!==void 0&&checkBufferSize())return"";searchIndex=lfIndex+1,lfIndex=chunk.indexOf(`
`,searchIndex)}return chunk.slice(searchIndex)}for(;searchIndex<chunk.length;){const crIndex=chunk.indexOf("\r",searchIndex),lfIndex=chunk.indexOf(`
`,searchIndex);let lineEnd=-1;if(crIndex!==-1&&lfIndex!==-1?lineEnd=crIndex<lfIndex?crIndex:lfIndex:crIndex!==-1?crIndex===chunk.length-1?lineEnd=-1:lineEnd=crIndex:lfIndex!==-1&&(lineEnd=lfIndex),lineEnd===
-1)break;if(parseLine(chunk,searchIndex,lineEnd),maxBufferSize!==void 0&&checkBufferSize())return"";searchIndex=lineEnd+1,chunk.charCodeAt(searchIndex-1)===CR&&chunk.charCodeAt(searchIndex)===LF&&searchIndex++}
return chunk.slice(searchIndex)}function parseLine(chunk,start,end){if(start===end){dispatchEvent();return}const firstCharCode=chunk.charCodeAt(start);if(isDataPrefix(chunk,start,firstCharCode)){const valueStart=chunk.
charCodeAt(start+5)===SPACE?start+6:start+5,value2=chunk.slice(valueStart,end);appendData(value2);return}if(isEventPrefix(chunk,start,firstCharCode)){eventType=chunk.slice(chunk.charCodeAt(start+6)===
SPACE?start+7:start+6,end)||void 0;return}if(firstCharCode===105&&chunk.charCodeAt(start+1)===100&&chunk.charCodeAt(start+2)===58){const value2=chunk.slice(chunk.charCodeAt(start+3)===SPACE?start+4:start+
3,end);value2.includes("\0")||(id2=value2);return}if(firstCharCode===58){if(onComment){const line2=chunk.slice(start,end);onComment(line2.slice(chunk.charCodeAt(start+1)===SPACE?2:1))}return}const line=chunk.
slice(start,end),fieldSeparatorIndex=line.indexOf(":");if(fieldSeparatorIndex===-1){processField(line,"",line);return}const field=line.slice(0,fieldSeparatorIndex),offset=line.charCodeAt(fieldSeparatorIndex+
1)===SPACE?2:1,value=line.slice(fieldSeparatorIndex+offset);processField(field,value,line)}function appendData(value){if(maxBufferSize===void 0){data=data===void 0?value:data+`
`+value;return}const prefix=data!=null?data:"";data=prefix+(prefix.length+value.length<=maxBufferSize?[value,`
`].join(""):value+`
`)}function processField(field,value,line){switch(field){case"event":eventType=value||void 0;break;case"data":appendData(value);break;case"id":value.includes("\0")||(id2=value);break;case"retry":/^\d+$/.
test(value)?onRetry(parseInt(value,10)):onError(new ParseError(`Invalid \`retry\` value: "${value}"`,{type:"invalid-retry",value,line}));break;default:onError(new ParseError(`Unknown field "${field.length>
20?`${field.slice(0,20)}\u2026`:field}"`,{type:"unknown-field",field,value,line}));break}}function dispatchEvent(){data!==void 0&&onEvent({id:id2,event:eventType,data:maxBufferSize===void 0?data:data.
slice(0,-1)}),id2=void 0,data=void 0,eventType=void 0}function reset(options={}){if(options.consume&&pendingFragments.length>0){const incompleteLine=pendingFragments.join("");parseLine(incompleteLine,
0,incompleteLine.length)}isFirstChunk=true,id2=void 0,data=void 0,eventType=void 0,pendingFragments.length=0,pendingFragmentsLength=0,terminated=false}return{feed,reset}}function isDataPrefix(chunk,i,firstCharCode){
return firstCharCode===100&&chunk.charCodeAt(i+1)===97&&chunk.charCodeAt(i+2)===116&&chunk.charCodeAt(i+3)===97&&chunk.charCodeAt(i+4)===58}function isEventPrefix(chunk,i,firstCharCode){return firstCharCode===
101&&chunk.charCodeAt(i+1)===118&&chunk.charCodeAt(i+2)===101&&chunk.charCodeAt(i+3)===110&&chunk.charCodeAt(i+4)===116&&chunk.charCodeAt(i+5)===58}}),606:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ay:()=>pMap});function pMap(iterable,mapper,options){return mapConcurrently(iterable,mapper,options,false)}function pMapSettled(iterable,mapper,options){return mapConcurrently(
iterable,mapper,options,true)}function pMapKeyed(input,mapper,options){return mapKeyed(input,mapper,options,false)}function pMapSettledKeyed(input,mapper,options){return mapKeyed(input,mapper,options,
true)}async function mapKeyed(input,mapper,options,isSettled){const entries=getKeyedEntries(input);if(typeof mapper!=="function"){throw new TypeError("Mapper function is required")}const mappedEntries=await mapConcurrently(
entries,async([key,inputResult])=>{try{if(inputResult.status==="rejected"){throw inputResult.reason}const result=await mapper(inputResult.value,key);if(result===pMapSkip||result===pMapStop){return result}
return[key,isSettled?{status:"fulfilled",value:result}:result]}catch(error){if(!isSettled){throw error}return[key,{status:"rejected",reason:error}]}},options,false);if(input instanceof Map){return new Map(
mappedEntries)}return Object.setPrototypeOf(Object.fromEntries(mappedEntries),null)}async function mapConcurrently(iterable,mapper,{concurrency=Number.POSITIVE_INFINITY,stopOnError=true,signal}={},isSettled){
return new Promise((resolve_,reject_)=>{validateOptions(iterable,mapper,concurrency);const result=[];const errors=[];let skippedCount=0;let isResolved=false;let isIterableDone=false;let doneIndex=Number.
POSITIVE_INFINITY;let currentIndex=0;let finishedCount=0;const iterator=getIterator(iterable);const signalListener=()=>{reject(signal.reason)};const cleanup=()=>{signal?.removeEventListener("abort",signalListener)};
const resolve=value=>{resolve_(value);cleanup()};const reject=reason=>{if(isResolved){return}isResolved=true;reject_(reason);cleanup();if(!isIterableDone){closeIterator(iterator)}};if(signal){if(signal.
aborted){reject(signal.reason);return}signal.addEventListener("abort",signalListener,{once:true})}const pull=createPuller(iterator);const settleIfFinished=()=>{if(isResolved||doneIndex===Number.POSITIVE_INFINITY){
return}while(finishedCount<doneIndex&&(Object.hasOwn(result,finishedCount)||Object.hasOwn(errors,finishedCount))){finishedCount++}if(finishedCount<doneIndex){return}if(!stopOnError){const collectedErrors=[];
for(let index=0;index<Math.min(doneIndex,errors.length);index++){if(Object.hasOwn(errors,index)){collectedErrors.push(errors[index])}}if(collectedErrors.length>0){reject(new AggregateError(collectedErrors));
return}}isResolved=true;if(!isIterableDone){closeIterator(iterator)}const lastIndex=Math.min(doneIndex,result.length);if(lastIndex===result.length&&skippedCount===0){resolve(result);return}resolve(result.
slice(0,lastIndex).filter(value=>value!==pMapSkip))};const next=async()=>{if(isResolved||currentIndex>=doneIndex){return}const index=currentIndex++;let nextItem;try{nextItem=await pull()}catch(error){
if(index<doneIndex){throw error}settleIfFinished();return}if(nextItem.done){doneIndex=Math.min(doneIndex,index);isIterableDone=true;settleIfFinished();return}const runner=(async()=>{try{const element=await nextItem.
value;if(isResolved||index>=doneIndex){return}const value=await mapper(element,index);if(index>=doneIndex){return}if(value===pMapStop){doneIndex=index;return}if(value===pMapSkip){skippedCount++}result[index]=
isSettled&&value!==pMapSkip?{status:"fulfilled",value}:value}catch(error){if(index>=doneIndex){return}if(isSettled){result[index]={status:"rejected",reason:error}}else if(stopOnError){reject(error);return}else{
errors[index]=error}}finally{settleIfFinished()}try{await next()}catch(error){reject(error)}})();runner.then(()=>new Promise(()=>{})).then(resolve_)};(async()=>{for(let index=0;index<concurrency;index++){
try{await next()}catch(error){reject(error);break}if(isResolved||currentIndex>=doneIndex){break}}})()})}function pMapIterable(iterable,mapper,{concurrency=Number.POSITIVE_INFINITY,backpressure=concurrency,
preserveOrder=true}={}){validateOptions(iterable,mapper,concurrency);if(!isLimit(backpressure,concurrency)){throw new TypeError(`Expected \`backpressure\` to be an integer from \`concurrency\` (${concurrency}\
) and up or \`Infinity\`, got \`${backpressure}\` (${typeof backpressure})`)}return{[Symbol.asyncIterator](){let isDone=false;const generator=(async function*(){const iterator=getIterator(iterable);let promises=[];
let headIndex=0;let isIterableDone=false;let doneIndex=Number.POSITIVE_INFINITY;let readingCount=0;let runningMappersCount=0;const mapperWaiters=new Map;let mapperWaiterCount=0;let wokenMapperWaiterCount=0;
const releaseMapperSlot=()=>{if(wokenMapperWaiterCount===mapperWaiterCount){runningMappersCount--;return}mapperWaiters.get(wokenMapperWaiterCount)();mapperWaiters.delete(wokenMapperWaiterCount++)};let index=0;
let stopIndex=Number.POSITIVE_INFINITY;let fillIndex=0;let wake;const unfilledIndexes=new Set;const fillSlot=result=>{promises[fillIndex++]=result;wake?.(result);wake=void 0};const pull=createPuller(iterator);
function trySpawn(){if(isDone||isIterableDone||index>stopIndex||readingCount>=concurrency||promises.length-headIndex>=backpressure){return}readingCount++;const currentIndex=index++;const promise=(async()=>{
try{let element;try{const{done,value}=await pull();if(done){isIterableDone=true;doneIndex=Math.min(doneIndex,currentIndex);return{done:true}}trySpawn();element=await value;if(runningMappersCount<concurrency){
runningMappersCount++}else{await new Promise(resolve=>{mapperWaiters.set(mapperWaiterCount++,resolve)})}}finally{readingCount--}trySpawn();let returnValue;try{if(isDone||currentIndex>stopIndex){return{
done:false,value:pMapSkip}}returnValue=await mapper(element,currentIndex)}finally{releaseMapperSlot()}if(returnValue===pMapStop){stopIndex=Math.min(stopIndex,currentIndex)}return{done:false,value:returnValue}}catch(error){
if(preserveOrder){stopIndex=Math.min(stopIndex,currentIndex)}else if(currentIndex<doneIndex){isDone=true}return{error}}})();if(preserveOrder){promises.push(promise);return}promises.push(void 0);unfilledIndexes.
add(currentIndex);promise.then(result=>{if(!unfilledIndexes.delete(currentIndex)){return}if(result.done){for(const unfilledIndex of unfilledIndexes){if(unfilledIndex>currentIndex){unfilledIndexes.delete(
unfilledIndex);fillSlot({done:true})}}}fillSlot(result)})}trySpawn();try{while(headIndex<promises.length){const result=await(promises[headIndex]??new Promise(resolve=>{wake=resolve}));const{done,value}=result;
promises[headIndex]=void 0;headIndex++;if(headIndex*2>=promises.length){promises=promises.slice(headIndex);fillIndex-=headIndex;headIndex=0}if(Object.hasOwn(result,"error")){throw result.error}if(done){
if(preserveOrder){return}continue}if(value===pMapStop){return}trySpawn();if(value===pMapSkip){continue}yield value}}finally{isDone=true;if(!isIterableDone){closeIterator(iterator)}}})();const{return:generatorReturn,
throw:generatorThrow}=generator;generator.return=value=>{isDone=true;return generatorReturn.call(generator,value)};generator.throw=error=>{isDone=true;return generatorThrow.call(generator,error)};return generator}}}
const pMapSkip=Symbol("skip");const pMapStop=Symbol("stop");function validateOptions(iterable,mapper,concurrency){if(iterable?.[Symbol.iterator]===void 0&&iterable?.[Symbol.asyncIterator]===void 0){throw new TypeError(
`Expected \`input\` to be either an \`Iterable\` or \`AsyncIterable\`, got (${typeof iterable})`)}if(typeof mapper!=="function"){throw new TypeError("Mapper function is required")}if(!isLimit(concurrency,
1)){throw new TypeError(`Expected \`concurrency\` to be an integer from 1 and up or \`Infinity\`, got \`${concurrency}\` (${typeof concurrency})`)}}function isLimit(value,minimum){return Number.isSafeInteger(
value)&&value>=minimum||value===Number.POSITIVE_INFINITY}function getKeyedEntries(input){if(input===null||typeof input!=="object"&&typeof input!=="function"){throw new TypeError(`Expected \`input\` to b\
e an object, got (${input===null?"null":typeof input})`)}const entries=[];const addEntry=(key,value)=>{entries.push(Promise.resolve(value).then(value2=>[key,{status:"fulfilled",value:value2}],error=>[
key,{status:"rejected",reason:error}]))};if(input instanceof Map){for(const[key,value]of input){addEntry(key,value)}}else{for(const key of Reflect.ownKeys(input)){if(Object.getOwnPropertyDescriptor(input,
key)?.enumerable){addEntry(key,input[key])}}}return entries}function getIterator(iterable){return iterable[Symbol.asyncIterator]===void 0?iterable[Symbol.iterator]():iterable[Symbol.asyncIterator]()}async function closeIterator(iterator){
try{await iterator.return?.()}catch{}}function createPuller(iterator){let isSourceDone=false;const markDone=item=>{if(item?.done){isSourceDone=true}};return()=>{if(isSourceDone){return{done:true}}const result=iterator.
next();markDone(result);if(typeof result?.then!=="function"){return result}const promise=Promise.resolve(result);promise.then(markDone,()=>{});return promise}}})};
