"use strict";var mastermind=(()=>{var Fe=Object.defineProperty;var ui=Object.getOwnPropertyDescriptor;var pi=Object.getOwnPropertyNames;var mi=Object.prototype.hasOwnProperty;var fi=(e,t)=>{for(var s in t)Fe(e,s,{get:t[s],enumerable:!0})},gi=(e,t,s,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of pi(t))!mi.call(e,o)&&o!==s&&Fe(e,o,{get:()=>t[o],enumerable:!(n=ui(t,o))||n.enumerable});return e};var $i=e=>gi(Fe({},"__esModule",{value:!0}),e);var Nl={};fi(Nl,{start:()=>El});var Ve=globalThis,Vs=e=>e,Kt=Ve.trustedTypes,zs=Kt?Kt.createPolicy("lit-html",{createHTML:e=>e}):void 0,en="$lit$",I=`lit$${Math.random().toFixed(9).slice(2)}$`,sn="?"+I,wi=`<${sn}>`,Y=document,bt=()=>Y.createComment(""),yt=e=>e===null||typeof e!="object"&&typeof e!="function",ze=Array.isArray,bi=e=>ze(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",We=`[ 	
\f\r]`,wt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Js=/-->/g,Xs=/>/g,j=RegExp(`>|${We}(?:([^\\s"'>=/]+)(${We}*=${We}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Qs=/'/g,Zs=/"/g,nn=/^(?:script|style|textarea|title)$/i,Je=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),r=Je(1),Yt=Je(2),Ml=Je(3),vt=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),tn=new WeakMap,K=Y.createTreeWalker(Y,129);function on(e,t){if(!ze(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return zs!==void 0?zs.createHTML(t):t}var yi=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=wt;for(let l=0;l<s;l++){let d=e[l],h,p,u=-1,$=0;for(;$<d.length&&(a.lastIndex=$,p=a.exec(d),p!==null);)$=a.lastIndex,a===wt?p[1]==="!--"?a=Js:p[1]!==void 0?a=Xs:p[2]!==void 0?(nn.test(p[2])&&(o=RegExp("</"+p[2],"g")),a=j):p[3]!==void 0&&(a=j):a===j?p[0]===">"?(a=o??wt,u=-1):p[1]===void 0?u=-2:(u=a.lastIndex-p[2].length,h=p[1],a=p[3]===void 0?j:p[3]==='"'?Zs:Qs):a===Zs||a===Qs?a=j:a===Js||a===Xs?a=wt:(a=j,o=void 0);let f=a===j&&e[l+1].startsWith("/>")?" ":"";i+=a===wt?d+wi:u>=0?(n.push(h),d.slice(0,u)+en+d.slice(u)+I+f):d+I+(u===-2?l:f)}return[on(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},kt=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,l=t.length-1,d=this.parts,[h,p]=yi(t,s);if(this.el=e.createElement(h,n),K.currentNode=this.el.content,s===2||s===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(o=K.nextNode())!==null&&d.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let u of o.getAttributeNames())if(u.endsWith(en)){let $=p[a++],f=o.getAttribute(u).split(I),w=/([.?@])?(.*)/.exec($);d.push({type:1,index:i,name:w[2],strings:f,ctor:w[1]==="."?Ge:w[1]==="?"?je:w[1]==="@"?Ke:et}),o.removeAttribute(u)}else u.startsWith(I)&&(d.push({type:6,index:i}),o.removeAttribute(u));if(nn.test(o.tagName)){let u=o.textContent.split(I),$=u.length-1;if($>0){o.textContent=Kt?Kt.emptyScript:"";for(let f=0;f<$;f++)o.append(u[f],bt()),K.nextNode(),d.push({type:2,index:++i});o.append(u[$],bt())}}}else if(o.nodeType===8)if(o.data===sn)d.push({type:2,index:i});else{let u=-1;for(;(u=o.data.indexOf(I,u+1))!==-1;)d.push({type:7,index:i}),u+=I.length-1}i++}}static createElement(t,s){let n=Y.createElement("template");return n.innerHTML=t,n}};function tt(e,t,s=e,n){var a,l;if(t===vt)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,i=yt(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=tt(e,o._$AS(e,t.values),o,n)),t}var Ue=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??Y).importNode(s,!0);K.currentNode=o;let i=K.nextNode(),a=0,l=0,d=n[0];for(;d!==void 0;){if(a===d.index){let h;d.type===2?h=new St(i,i.nextSibling,this,t):d.type===1?h=new d.ctor(i,d.name,d.strings,this,t):d.type===6&&(h=new Ye(i,this,t)),this._$AV.push(h),d=n[++l]}a!==(d==null?void 0:d.index)&&(i=K.nextNode(),a++)}return K.currentNode=Y,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},St=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=tt(this,t,s),yt(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==vt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):bi(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&yt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Y.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=kt.createElement(on(n.h,n.h[0]),this.options)),n);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let a=new Ue(o,this),l=a.u(this.options);a.p(s),this.T(l),this._$AH=a}}_$AC(t){let s=tn.get(t.strings);return s===void 0&&tn.set(t.strings,s=new kt(t)),s}k(t){ze(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(bt()),this.O(bt()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=Vs(t).nextSibling;Vs(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},et=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=c}_$AI(t,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)t=tt(this,t,s,0),a=!yt(t)||t!==this._$AH&&t!==vt,a&&(this._$AH=t);else{let l=t,d,h;for(t=i[0],d=0;d<i.length-1;d++)h=tt(this,l[n+d],s,d),h===vt&&(h=this._$AH[d]),a||=!yt(h)||h!==this._$AH[d],h===c?t=c:t!==c&&(t+=(h??"")+i[d+1]),this._$AH[d]=h}a&&!o&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ge=class extends et{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},je=class extends et{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},Ke=class extends et{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=tt(this,t,s,0)??c)===vt)return;let n=this._$AH,o=t===c&&n!==c||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==c&&(n===c||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Ye=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){tt(this,t)}};var qe=Ve.litHtmlPolyfillSupport;qe==null||qe(kt,St),(Ve.litHtmlVersions??=[]).push("3.3.3");var rn=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new St(t.insertBefore(bt(),i),i,void 0,s??{})}return o._$AI(e),o};var C=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};var Xe="sheet";function _t(){history.state!==Xe&&history.pushState(Xe,"")}function Vt(e){_t(),e.showModal()}function an(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Xe&&history.back(),!1)}var zt="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",ln=new RegExp(zt,"u"),vi=`${zt}+(?:[ \u200C\u200D]${zt}+)*`,ki="\u2068$&\u2069",Si=["view","page","remark","error","kept_list","kept_match","league"],Qe=new Set;function cn(e){let t=JSON.parse(e);if(hn(t),ln.test(e)&&Si.includes(t.type)){let s=[...Qe].filter(n=>ln.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${_i(n)}(?! ?${zt})`);un(t,new RegExp([...s,vi].join("|"),"gu"))}return t}function dn(e){return Qe.has(e.replace(/[\u2068\u2069]/g,""))}function hn(e){for(let[t,s]of Object.entries(e))pn(e,t)&&typeof s=="string"?Qe.add(s):s&&typeof s=="object"&&hn(s)}function un(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",i=s==="text"&&"speaker"in e;o||i||pn(e,s)||(typeof n=="string"?e[s]=n.replace(t,ki):n&&typeof n=="object"&&un(n,t))}}function pn(e,t){return t==="name"&&"seat"in e}function _i(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var mn=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",Jt=new WeakSet,Ze=new WeakMap,xt=new MutationObserver(fn);function P(e,t){xt.observe(t,{subtree:!0,childList:!0,characterData:!0}),fn(xt.takeRecords()),rn(e,t);let s=xt.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(gn),xt.takeRecords(),xi(t)}function xi(e){for(let t of e.querySelectorAll(mn))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(mn)&&!dn(t.textContent??"");t.translate!==s&&(t.translate=s)}}function fn(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],l=n?a.indexOf(n)+1:0;a.splice(l,o.length,...i),t.set(s,a)}t.forEach((s,n)=>Ai(n,s)),xt.takeRecords()}function Ai(e,t){for(let n of e.childNodes)t.includes(n)||Jt.add(n);let s=e.firstChild;for(let n of t.filter(o=>!Jt.has(o)))n instanceof Text&&n.parentNode===null?(Ze.set(n,n.data||(Ze.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>Jt.has(n)&&n.parentNode!==e)&&gn(e)}function gn(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])Jt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=Ze.get(t)??"")}var L=class{#t=document.createElement("dialog");#e="";constructor(){let t=this.#t;this.closed=new Promise(s=>t.addEventListener("close",s)),t.addEventListener("close",()=>t.remove()),t.addEventListener("click",s=>{s.target===t&&this.close()}),document.body.append(t),Vt(t)}show(t,s){let n=r`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
${s}`;this.#t.setAttribute("aria-label",t),P(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var Ti=3;function y(e){if(e.failures===0)return c;let t=r`
<small>
Check that you are on the host's Wi-Fi, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return r`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=Ti?t:c}
</div>`}var ts="mastermind:",Xt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(ts+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(ts+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(ts)))t.removeItem(s)}catch{}}},m=new Xt(()=>localStorage),k=new Xt(()=>sessionStorage);function At(){return m.recall("cards")??{}}function V(e){return At()[e]}function $n(e){return Object.keys(At()).some(t=>t!==e)}function Qt({server:e="",card:t}){m.remember("cards",{[e]:t,...At()})}function es(e){let{[e]:t,...s}=At();t&&(m.remember("refused-cards",[...Zt(),t]),m.remember("cards",s))}function Zt(){return m.recall("refused-cards")??[]}async function wn(e,t){let s=await e.request({...t,card:V(e.server)});return(s==null?void 0:s.code)!=="bad_card"?s:(es(e.server),e.request(t))}function ss(){m.forgetAll(),k.forgetAll()}function bn(e,t){let s=At(),n=Zt();s[e]&&ss(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",n)}function Tt(e){return[m.recall(`pass:${e}`)??[]].flat()}function te(e,t){let s=Tt(e),n=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==n);m.remember(`pass:${e}`,[...o,{...n,...t}])}function yn(e,t){let s=Tt(e).filter(n=>n.card!==t);m.remember(`pass:${e}`,s)}function vn(e){return k.recall(`visit:${e}`)??{}}function st(e,t){k.remember(`visit:${e}`,t)}function ee({room:e,token:t,card:s,server:n}){Qt({server:n,card:s}),te(e,{token:t,card:s,server:n}),st(e,{card:s,seated:!0}),m.remember("last-room",e)}function se(){let e=m.recall("last-room");return Tt(e).some(({token:t})=>t)?String(e):null}var Ct=["view"],ns=100,kn=[250,500,1e3,2e3,3e3],Ci=5e3,Ei=1e3,Oi=4e3,Ri=4e3,Ni=4096,Li={code:"too_long",message:"That is too long to send. Shorten it."},Mi=1012,Ii=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),S={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},B=class{failures=0;server="";#t=null;#e=new Map;#s=0;#o=null;#n=0;#r=new C;#a;constructor(t){this.#a=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#c()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#w()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#l(ns)}),this.#l(ns)}stop(){this.#r.removeAll(),this.#w()}get isOpen(){var t;return this.#o!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#o}}request(t){return this.isOpen?this.#i(t):Promise.resolve(S)}#i(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>Ni?Promise.resolve(Li):((o=this.#t)==null||o.send(n),new Promise(i=>this.#e.set(s,i)))}#l(t){this.#w(),this.#g(t,()=>this.#d())}#c(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),Ei),this.#l(ns)}#d(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#h(s),s.onmessage=n=>this.#p(cn(n.data)),s.onclose=n=>this.#$(n.code),this.#t=s,this.#g(Ci,()=>this.#f())}async#h(t){this.#m();let s=await this.#i({type:"hello"});t===this.#t&&(s?this.#f():this.#a.opened())}#p(t){this.failures=0,this.#m(),t.type==="done"?this.#u(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#u(t.id,t):t.type==="server"?(this.#o=t,this.server=t.server):t.type!=="pong"&&this.#a.received(t)}#u(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#m(){this.#g(Oi,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#g(Ri,()=>this.#f())})}#$(t){var n,o;let s=Ii.get(t);s?(this.stop(),(o=(n=this.#a).dismissed)==null||o.call(n,s)):t===Mi?this.#l(0):this.#f()}#f(){let t=kn[Math.min(this.failures,kn.length-1)];this.failures+=1,this.#l(t*(.5+Math.random()/2)),this.#a.failed()}#w(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#o=null,clearTimeout(this.#n),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#u(s,S);return t}#g(t,s){clearTimeout(this.#n),this.#n=setTimeout(s,t)}};var nt=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new B({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:V(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,this.connection.request({...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=n,n}};function ne(e){m.remember("saved-card",e)}function os(e){return m.recall("saved-card")===e}function oe(e,t){return os(e)?c:r`
<div class="card reminder" role="note">
<p>
<strong>Save your card, to keep your results.</strong>
This browser forgets it when the game's address changes.
</p>
<button @click=${t}>Save my card</button>
</div>`}var ie=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new nt({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#n(t),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||se()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&bn(s.server,t.card),this.typed&&ne(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;ss(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;if(((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),this.card!==void 0){let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},this.card);this.mine=s[0]??this.mine,this.problem=(n==null?void 0:n.message)??""}this.#t!==void 0&&await this.#o(this.#t),this.#e.redraw()}async#o(t){await this.#n(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#n(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function ot(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var is=4;function re(e,t){if(e.length===0)return c;let s="";e.forEach((o,i)=>{for(let a of o.matchAll(/1+/g)){let l=a[0].length;s+=`M${a.index+is} ${i+is}h${l}v1h-${l}z`}});let n=e.length+2*is;return r`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var Sn="My Mastermind card",_n=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function rs({card:e,qr:t}){let s=e.split("-").map(n=>r`<span>${n}</span> `);return r`
<div class="card-face">
<p class="code">${s}</p>
${re(t,"QR code of your card")}
</div>`}function xn({card:e,link:t}){let s=[Sn,"",e,"",..._n,"",t??"",""].join(`
`);ot({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function An(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=_n.map(i=>r`<p>${i}</p>`);P(r`<h1>${Sn}</h1>${rs(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var Pi={mine:{title:"My card",draw:Bi},type:{title:"I have a card",draw:Wi},take:{title:"Use this card?",draw:qi},forget:{title:"Not you?",draw:Ui}},as=r`<p class="muted" role="status">Asking the server…</p>`;async function E(e,t={}){let s=new L,n=()=>{let{title:i,draw:a}=Pi[o.step],l=r`
<div class="sheet-body my-card">
${y(o.asker.connection)}
${a(o,s)}
</div>`;s.show(i,l)},o=new ie(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function Bi(e,t){let s=r`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return r`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?Di(e,e.mine,t):Hi(e)}
${e.options.inRoom?c:s}
${Fi()}`}function Hi({asker:e,card:t,problem:s}){return s?r`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?r`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:as}function Di(e,t,s){let n=i=>()=>{ne(t.card),i()},o=r`
${rs(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return r`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:c}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>An(t,s.closed))}>Print it</button>
<button @click=${n(()=>xn(t))}>Save it as a file</button>
</div>`}function Fi(){let e=Zt();return e.length===0?c:r`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>r`<li class="address">${t}</li>`)}</ul>
</details>`}function Wi(e){return r`
<form class="stack" method="dialog" @submit=${s=>{s.preventDefault();let n=new FormData(s.target);e.isChecking||e.tryTyped(String(n.get("card")))}}>
<label class="field">Your card
<input name="card" required autofocus autocomplete="off" autocorrect="off"
autocapitalize="characters" spellcheck="false" enterkeyhint="go"
placeholder="XXXX-XXXX-XXXX-XXXX" aria-describedby="card-help"
aria-invalid=${e.mistake!==""} .value=${e.typed}>
</label>
<p id="card-help" class="help">
Type it, or paste a link that has it, even an old link. Capitals and spaces do not matter.
</p>
${e.mistake?r`<p class="bad" role="alert">${e.mistake}</p>`:c}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function qi(e,t){if(e.offered===null)return as;let s=r`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${Tn(e)}`;return r`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function Ui(e,t){let{asker:s,card:n,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!n)&&s.connection.failures===0)return as;let l=r`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return r`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${Tn(e)}
${s.server!==null&&$n(s.server)?l:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function Tn(e){return e.mayHaveResults?e.mine===null?r`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:r`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:c}function x(e){return e[e.length-1]}function H(e,t){let s=(t==null?void 0:t.exact)??0,n=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return r`
<span class="keys counted" aria-hidden="true">
${s}<span class="key exact"></span>${n}<span class="key partial"></span>
</span>`;let o=Array(e.pegs).fill("hole");return o.fill("exact",0,s).fill("partial",s,s+n),r`
<span class="keys" aria-hidden="true">
${o.map(i=>r`<span class="key ${i}"></span>`)}
</span>`}function it(e,t){let s=x(t.rows);return s===void 0?c:r`${H(e,s.clue)}<span class="unseen">${rt(s)}</span>`}function rt(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function Cn(e){var o,i;let n=((((o=e.clue)==null?void 0:o.text)??rt(e)).match(/[^,]+,?/g)??[]).map(a=>r`<span class="phrase">${a.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?r`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function D(e){if(e.by_place)return r`
<p class="legend">
${Et("mark exact","Tick:",e.exact_meaning)}
${Et("mark partial","Arrows:",e.partial_meaning)}
${Et("mark miss","Dash:",e.miss_meaning)}
</p>`;let t=r`<span><strong>${e.miss_mark}:</strong>${e.miss_meaning}</span>`;return r`
<p class="legend">
${Et("key exact","Black:",e.exact_meaning)}
${Et("key partial","White:",e.partial_meaning)}
${e.miss_mark?t:c}
</p>`}function Et(e,t,s){return r`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function ae(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}var F="?",W="",Gi=new Map([["x","exact"],["o","partial"],["-","miss"]]);function b(e,t,{held:s=!1,mark:n="",onClick:o}={}){let i=/[A-Z]/.test(t)&&O(e,t)===t,a=Gi.get(n),l=a?r`<span class="mark ${a}"></span>`:c;return r`<span class="peg" data-symbol=${t} ?data-letter=${i} ?data-held=${s}
?data-clickable=${o} @click=${o}>${t}${l}</span>`}function O(e,t){var s;return t===W?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===F?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function g(e,t,s=n=>b(e,n)){let n=t.map(o=>O(e,o)).join(", ");return r`<span class="pegs" role="img" aria-label=${n}>${t.map(s)}</span>`}function Ot(e,{code:t}){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?F:W)}function v(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var le={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},En="RYBG",ji=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:En,exact:4,partial:0}}];function ls(e){let t=new L,s=()=>{t.close(),e==null||e()},n=r`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${v(le)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${g(le,[...En])}</div>
</section>
${ji.map(Ki)}
${e?r`<button @click=${s}>This game's rules</button>`:c}
</div>`;t.show("How to play",n)}function Ki({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return r`
<section>
<div class="picture">
${g(le,[...t])}
${H(le,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function ce(){return r`<button @click=${()=>ls()}>How to play</button>`}function at(){let e=[..."RYBG"].map(t=>r`<span class="peg" data-symbol=${t}>${t}</span>`);return r`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}function de(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}function he(e){return r`
<div class="outside">
<header>${at()}</header>
<main class="card">${Yi(e)}</main>
</div>`}function Yi(e){return e.stage==="shut out"?er(e):e.stage==="door"?zi(e):e.stage==="who"?tr(e):r`
<h1>Room <span class="code">${e.code}</span></h1>
<p class="muted">Connecting…</p>
${y(e.connection)}`}function Vi(e){let t=r`<span translate="no" dir="auto">${e.owner}</span>`;return r`<p class="muted">${t} · ${de(e)}</p>`}function zi(e){let{listing:t,visitor:s}=e;return r`
<h1>Room <span class="code">${e.code}</span></h1>
${t?Vi(t):c}
${y(e.connection)}
${s==null?void 0:s.seats.map(n=>Ji(e,n))}
${s!=null&&s.isCardSeated?r`<h2>Or are you someone else?</h2>`:c}
${Xi(e)}
${s?Zi(e,s):c}
${ce()}
<a class="quiet" href="/">See the open rooms</a>`}function Ji(e,t){return r`
<button class="primary" ?disabled=${e.isKnocking} @click=${()=>e.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function Xi(e){let{listing:t,refusal:s,visitor:n,isKnocking:o}=e,i=n==null?void 0:n.isCardSeated,a=(t==null?void 0:t.password)??!0,l=s!==null&&(t!==null||s.code!=="password_required"),d=r`
<label class="field">Name
<input name="name" required ?autofocus=${!i} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${e.name}>
</label>`,h=r`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${e.password}>
</label>`,p=r`
<button class=${i?"":"primary"} name="play" ?disabled=${o}>Play</button>`;return r`
<form class="stack" @submit=${u=>Qi(e,u)}>
${n?d:c}
${a?h:c}
${l?r`<p class="bad" role="alert">${s.message}</p>`:c}
${n?p:c}
<button name="watch" formnovalidate ?disabled=${o}>Watch</button>
</form>`}function Qi(e,t){var n;t.preventDefault();let s=new FormData(t.target);e.answer({name:String(s.get("name")??"").trim(),password:String(s.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function Zi(e,t){let s=o=>E(o,{onChange:()=>e.changePerson()}),n=!!(t.card||t.name);return r`
<div class="tools">
<button @click=${()=>s("type")}>I have a card</button>
${n?r`<button @click=${()=>s("forget")}>Not me</button>`:c}
</div>`}function tr(e){var n;let t=r`<bdi translate="no">${(n=e.visitor)==null?void 0:n.name}</bdi>`,s=r`<bdi translate="no">${e.name}</bdi>`;return r`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${y(e.connection)}
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!1)}>
<span>Yes, but call me ${s}</span>
</button>
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>e.returnToDoor()}>Back</button>`}function er(e){let{title:t,text:s,retry:n}=sr(e),o=r`
<button class="primary" @click=${()=>e.tryAgain()}>${n}</button>`;return r`
<h1>${t}</h1>
<p role="alert">${s}</p>
${n?o:c}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function sr({code:e,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${e} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${e}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${e} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${e}.`};default:return{title:`Cannot enter room ${e}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}var On=10;function Rt({text:e,tone:t,ticking:s,deadline:n},o){if(n===null)return r`<span class="status ${t}">${e}</span>`;let[i,a]=s.split("{time}"),l=r`<span class="time">${cs(n-o)}</span>`;return r`<span class="status ${t}">${i}${l}${a}</span>`}function lt({connection:e,now:t},{status:s}){return Rt(e.failures>0?{...s,deadline:null}:s,t)}function z({name:e,closeness:t}){if(t===null)return c;let{share:s,text:n,brief:o}=t;return r`
<div class="closeness" role="meter" aria-label="How close ${e} is" aria-valuetext=${n}
aria-valuenow=${Math.round(s*100)}>
<span class="track"><span class="fill" .style=${`--share: ${s}`}></span></span>
<span class="left">${o}</span>
</div>`}function ue({connection:e,now:t},{clock:s}){if(s===null||e.failures>0)return c;let{label:n,deadline:o,since:i,stopped_at:a}=s,l=a??0;return o!==null?l=o-t:i!==null&&(l=Math.floor(t-i)),r`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&l<=On}>
<bdi>${n}</bdi> <strong>${cs(l)}</strong>
</div>`}function Rn(e,t){return e===null?c:r`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${e-t<=On}>${cs(e-t)}</span>`}function cs(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var pe=5;function R(e,t,s,{isCited:n,isDiscussed:o,onPegClick:i}={}){var h;let a=Array(e.pegs).fill(t.clue?F:W),l=((h=t.clue)==null?void 0:h.places)??"",d=(p,u)=>b(e,p,{mark:l[u],onClick:i?()=>i(u,p):void 0});return r`
<li class="row played" ?data-cited=${n} ?data-discussed=${o}>
<span class="turn">${s}</span>
${g(e,t.code?[...t.code]:a,d)}
${l?c:H(e,t.clue)}
<span class="words">
${l?r`<span class="unseen">${rt(t)}</span>`:Cn(t)}
${t.note?r`<bdi class="note">${t.note}</bdi>`:c}
</span>
</li>`}function J(e,t){return r`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${g(e,Array(e.pegs).fill(W))}
${me(e)}
</li>`}function me(e){return e.by_place?c:H(e,null)}function Nt({rules:e,round:t},s,n){let o=s.rows.slice(-n),i=A(s)-o.length+1,a=o.map(($,f)=>R(e,$,i+f)),l=s.rows.length>0?ct(s):t==null?void 0:t.boards.some(ct);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(J(l?ae(e):e,i+a.length));let d=i-1,h=`${d} earlier ${d===1?"row":"rows"} not shown`,p=s.finished||a.length>=e.guesses,u=r`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return r`
${d>0?r`<p class="shortened">${h}</p>`:c}
<ol class="rows small" ?data-clues-only=${l}>${a}</ol>
${d>0||p?c:u}`}function A(e){return e.rows_left_out+e.rows.length}function ct({rows:e}){return e.some(t=>t.clue&&!t.code)}function dt({team:e}){return e.length>0}var us="button, a, label, summary, [data-clickable]",X=null,Ln=0,ps=new Set,fe=new Map,Lt=!1,Nn=0;function Q(e){let t=ge();e();for(let{control:s,meaning:n,box:o}of ge()){let i=t.filter(l=>Mt(l.box,o)),a=i.some(l=>l.meaning===n&&Mt(l.box,ar(o)));i.length>0&&!a&&!$e(s)&&nr(s)}It()}function nr(e){let t=()=>{fe.delete(e),It()};clearTimeout(fe.get(e)),fe.set(e,setTimeout(t,600))}function or(e){if(ir(e)){Bn(e);return}let t=Pn(e);(!ds(e)||t&&$e(t))&&(Lt=!1);let s=ds(e)&&t?t.getBoundingClientRect():ms(e,16),n=ge().filter(o=>Mt(o.box,s)).filter(o=>o.control!==t||$e(t)).map(o=>o.meaning);hs(),X={box:s,awake:n},Ln=setTimeout(hs,600),It()}function ir(e){if(e.target instanceof HTMLDialogElement)return X!==null&&Mt(X.box,ms(e,0));let t=Pn(e);return t!==null&&In(t)&&!(ds(e)&&$e(t))}function ds(e){return e.detail===0}function rr(e){e.key==="Enter"?e.repeat||Lt?Bn(e):(Lt=!0,clearTimeout(Nn),Nn=setTimeout(()=>Lt=!1,600)):e.key!==" "&&Mn()}function Mn(){Lt=!1,hs()}function hs(){clearTimeout(Ln),X=null,ps.clear(),It()}function It(){if(X)for(let{control:e,meaning:t,box:s}of ge())Mt(s,X.box)&&!X.awake.includes(t)&&ps.add(e);for(let e of document.querySelectorAll(`${us}, [aria-disabled]`))In(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function ge(){return[...(document.querySelector("dialog[open]")??document).querySelectorAll(us)].map(s=>{let{action:n,subject:o}=s.dataset,i=n||o?`${n} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function In(e){return ps.has(e)||fe.has(e)}function $e(e){return e.matches("[data-harmless], label")}function Pn({target:e}){return e instanceof Element?e.closest(us):null}function Bn(e){e.preventDefault(),e.stopImmediatePropagation()}function ms({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function ar({left:e,top:t,right:s,bottom:n}){return ms({x:(e+s)/2,y:(t+n)/2},0)}function Mt(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Hn(){addEventListener("click",or,{capture:!0}),addEventListener("keydown",rr,{capture:!0}),addEventListener("input",Mn,{capture:!0}),new MutationObserver(It).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var Pt=class{pass={};seats=[];#t;#e;constructor(t,s){this.#t=t,this.#e=s}get card(){return this.pass.card??this.#s}get cards(){let t=[this.#s,...this.#o.map(({card:s})=>s)];return[...new Set(t.flatMap(s=>s??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:s})=>s&&!t.includes(s))}get name(){return(this.card===this.#s?m.recall("name"):this.pass.name)??""}get visit(){return vn(this.#t)}findPass(){let t=this.visit.card??this.#s;this.pass=this.#o.find(s=>!s.card||s.card===t)??{}}async findSeats(){let t=[];for(let s of this.cards){let{refusal:n,name:o}=await this.#r(s);if((n==null?void 0:n.code)==="bad_card")this.doWithout(s);else{if(n)return n;o&&t.push({card:s,name:o})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:s,password:n}){var l;let{server:o,token:i,card:a=this.pass.card}=t;if(i)ee({...t,card:a});else{let d={name:s??((l=this.visit.watching)==null?void 0:l.name)??"",password:n};Qt(t),te(this.#t,{card:a,server:o}),st(this.#t,{card:a,watching:d})}this.findPass(),s&&this.keepName(s)}keepName(t){this.card===this.#s?m.remember("name",t):this.#n({name:t});let{card:s,watching:n}=this.visit;n&&st(this.#t,{card:s,watching:{...n,name:t}})}resumeVisit(){st(this.#t,{card:this.pass.card,seated:!0})}endVisit(){st(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#n({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#s&&es(this.#e.server),yn(this.#t,t),this.findPass()}get#s(){return V(this.#e.server)}get#o(){let{server:t}=this.#e;return Tt(this.#t).filter(s=>!s.card||s.server===t)}#n(t){this.pass={...this.pass,...t},te(this.#t,{card:this.pass.card,...t})}async#r(t){let s=await this.#e.hello({card:t,room:this.#t});return s.banned&&t===this.card?this.keepName(""):s.given_name&&t===this.card&&this.keepName(s.given_name),s}};var lr=2e3,Dn=["rate_limited","storage_failed","too_many_attempts"],Fn=["password_required","wrong_password","banned"],cr=["bad_name","too_long","room_locked","room_full",...Fn,...Dn],dr={code:"bad_token",message:"Your seat is gone. You can join again."},we=class{stage="connecting";listing=null;refusal=null;#t=null;#e=null;#s=0;#o;constructor(t,s,n,{isBigScreen:o,onOutside:i}){this.app=t,this.code=s,this.connection=n,this.#o=i,this.visitor=o?null:new Pt(s,n);let a=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${s}`);this.password=(a==null?void 0:a.password)??"",addEventListener("storage",this.#h)}close(){clearTimeout(this.#s),removeEventListener("storage",this.#h)}get isKnocking(){return this.#t!==null}get name(){var t,s,n;return((t=this.#e)==null?void 0:t.name)??((s=this.visitor)!=null&&s.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#d("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:s}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:s}):m.remember(`big-screen:${this.code}`,{password:s}),this.#t=null,this.#e=null}answer({name:t,password:s,watch:n}){var h;let{visitor:o}=this,i=((h=this.#e)==null?void 0:h.name)===t?this.#e.isNewcomer:void 0,a=o!=null&&o.isCardSeated?t!=="":i,l=o!=null&&o.card?o.name:"",d=t&&l&&t.toLowerCase()!==l.toLowerCase();this.password=s,this.#e={name:t,watch:n,isNewcomer:a},d&&a===void 0?this.#d("who",null):this.knock(this.#e)}answerWho(t){this.#e&&(this.#e.isNewcomer=t,this.knock(this.#e))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new Pt(this.code,this.connection),this.password="",this.#e=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#c()}tryAgain(){var t,s;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((s=this.visitor)==null||s.resumeVisit()),this.#c()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:s}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:s});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:i,token:a}=t.pass;this.#t?await this.#r(t,this.#t):o&&i?await this.#i({role:"spectator",name:o.name||void 0,card:i,password:s}):a&&(n||!i)?await this.#i({token:a,card:i}):await this.#n()}shutOut(t){var s,n,o;this.connection.stop(),t.code==="removed"?((s=this.visitor)==null||s.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#d("shut out",t)}async#n(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#r(t,s){let n=await t.findSeats(),{password:o}=this;if(n)this.#l(n);else if("card"in s)await(t.seats.some(({card:a})=>a===s.card)?this.#i({card:s.card}):this.#a());else if(s.watch){let i=s.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:s.name||void 0,card:i,password:o})}else if(s.isNewcomer)await this.#i({name:s.name,password:o});else if(t.isCardSeated)this.#a();else{let{card:i,pass:a}=t;await this.#i({name:s.name,password:o,card:i,former_token:a.formerToken})}}#a(){this.#t=null,this.#d("door",null)}async#i(t){var a;let{card:s,token:n,password:o}=t,i=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:Ct});s&&(i==null?void 0:i.code)==="bad_card"?(n||(a=this.visitor)==null||a.doWithout(s),await this.#i({...t,card:void 0})):i&&this.#l(i)}#l(t){var n,o,i;if(t===S)return;let s=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#e)!=null&&n.isNewcomer)&&(this.#e=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((i=this.visitor)==null||i.giveUpSeat(),this.refusal=dr,this.#n()):!s&&Dn.includes(t.code)?this.#s=setTimeout(()=>this.connection.start(),lr):(s?cr:Fn).includes(t.code)?s||this.visitor===null?this.#d("door",t):(this.visitor.endVisit(),this.refusal=t,this.#n()):this.shutOut(t)}#c(){this.#t=null,this.connection.start(),this.#d("connecting",null)}#d(t,s){this.stage=t,this.refusal=s,this.#o(),this.app.redraw()}#h=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};var Bt=class{round=0;pegs=[];held=[];crossed=[];sent=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get code(){return this.pegs.join("")}follow(t){var o;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.pegs=Array(t.rules.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!hr(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null)}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function hr(e,{round:t}){var n;if(e.type==="set_code")return(t==null?void 0:t.code.pegs)===e.code;let s=t==null?void 0:t.boards.find(o=>o.is_mine);return((n=s==null?void 0:s.rows[Number(e.turn)-1-s.rows_left_out])==null?void 0:n.code)===e.code}function be(e,t){if(typeof t=="string")return r`<p>${t.trim()}</p>`;switch(t.type){case"pegs":return Wn(e,t);case"narrowing":return ur(e,t);case"remark":return r`<p class=${t.tone}>${t.text.trim()}</p>`;case"chart":return c}}function Wn(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",i=r`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return r`
<div class="peg-line">
<span class="label">${t}</span>
${g(e,[...s],(a,l)=>b(e,a,{mark:o[l]}))}
${n&&!o?H(e,n):c}
${n?i:c}
</div>`}function ur(e,{row:t,before:s,after:n,text:o}){return r`
${Wn(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function qn(e,t){if(e.view===null)return;let{rules:s}=e.view;e.notice=null;let n=t.details.length>0,o=()=>n&&e.detailsShown?t.details:t.lines,i=()=>{var l;e.detailsShown=!e.detailsShown,e.app.redraw(),(l=document.querySelector("#sheet .sheet-body"))==null||l.scrollTo({top:0})},a=()=>r`
<button @click=${i}>${e.detailsShown?"Hide the numbers":"Show the numbers"}</button>`;e.show({title:t.title,mayHoldNames:!0,draw:()=>r`
<div class="page" tabindex="0" role="document">
${o().map(l=>be(s,l))}
</div>
${n?a():c}`})}var pr=250,mr=8,fr=["guess","code","propose"],ht=class{view=null;draft=new Bt(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#e=!1;#s=new Set;#o=!1;#n=0;#r;constructor(t,s,{isBigScreen:n}){this.app=t,this.code=s,this.connection=new B({opened:()=>this.#p(),received:i=>this.#u(i),failed:()=>t.redraw(),dismissed:i=>this.admission.shutOut({code:i,message:""})});let o=()=>{this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new we(t,s,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#r=setInterval(()=>this.#h(),pr),document.title=`Room ${s} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close()}get now(){return Date.now()/1e3+this.#n}get isComposing(){var t;return fr.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var s;return(((s=this.view)==null?void 0:s.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#d,null),this.admission.leave())}async send(t){var i,a;let s=JSON.stringify(t);if(this.#s.has(s))return!1;this.#s.add(s);let n=this.#e?await this.connection.request(t):S;this.#s.delete(s);let o="turn"in t&&t.turn!==((a=(i=this.view)==null?void 0:i.question.command)==null?void 0:a.turn);return n&&!o&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var s;t(this.draft),this.#o=!1,((s=this.notice)==null?void 0:s.tone)==="bad"&&(this.notice=null),this.#c(),this.app.redraw()}answer(){var s,n;let t=(s=this.view)==null?void 0:s.question.command;!t||this.draft.sent||this.#o&&this.#a||(this.isComposing?this.#a?this.notify({text:`Fill all ${this.draft.pegs.length} places first.`,tone:"bad"}):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#l(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#o=!0,this.#i()):this.send(t))}get#a(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#i(){let t=this.draft.sent;if(t===null||!this.#e)return;let s=await this.connection.request(t);s&&s!==S&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:s.message,tone:"bad"}))}async#l(t){await this.send({...t,code:this.draft.code})&&(this.edit(s=>s.beginRow()),this.#o=!0)}#c(){var t;(t=this.view)!=null&&t.seat&&m.remember(this.#d,this.draft)}get#d(){var s;let t=(s=this.admission.visitor)==null?void 0:s.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#h(){var o,i,a;let t=this.#t.length>0;this.#t=this.#t.filter(({until:l})=>l>this.now);let s=((o=this.view)==null?void 0:o.players.map(l=>l.status))??[],n=((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.clock)||s.some(({deadline:l})=>l!==null);(t||n)&&this.app.redraw()}#p(){this.#e=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#u(t){t.type==="view"?(this.#n=t.now-Date.now()/1e3,this.#m(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.notify(t):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?qn(this,t.page):t.type==="file"&&ot(t)}#m(t){var n;let s=this.view;this.view=t,this.admission.stage="inside",s===null&&(this.draft=new Bt(t.seat?m.recall(this.#d):null)),t.renamed_at>((s==null?void 0:s.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#c(),s&&this.#f(s,t),this.#e||(this.#e=!0,this.#$(s)),Q(()=>this.app.redraw())}#$(t){var s,n,o,i;((s=this.notice)==null?void 0:s.text)===S.message&&(this.notice=null),this.#i(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((i=(o=this.view)==null?void 0:o.round)==null?void 0:i.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#f(t,s){var h,p,u,$,f,w,M,jt,js,Ks,Ys;(((h=t.round)==null?void 0:h.number)!==((p=s.round)==null?void 0:p.number)||((u=t.round)==null?void 0:u.over)!==(($=s.round)==null?void 0:$.over))&&(this.notice=null,this.secretShown=!1);let n=((f=s.round)==null?void 0:f.over)&&!((w=t.round)!=null&&w.over),o=(M=s.round)==null?void 0:M.just_solved;(n||o&&o!==((jt=t.round)==null?void 0:jt.just_solved))&&(this.#t=[]),s.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(js=this.sheet)!=null&&js.mayHoldNames?null:this.sheet),JSON.stringify(s.question.command)!==JSON.stringify(t.question.command)&&((Ks=this.notice)==null?void 0:Ks.tone)==="bad"&&(this.notice=null),s.question.kind!==t.question.kind&&this.isComposing&&(this.panelShown=!1);let a=((Ys=x(t.announcements))==null?void 0:Ys.seq)??0,l=this.now+mr,d=s.announcements.filter(({seq:De})=>De>a);d.length>0&&(this.#t=d.map(({seq:De})=>({seq:De,until:l}))),JSON.stringify(s.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var fs=["previous","next","name","back"];function _(e,t){return e.offers.find(s=>s.action.word===t)}function ye(e,t){var s;return(s=_(e,"show"))==null?void 0:s.choices.find(({command:n})=>n.seat===t.seat)}function ve(e){return fs.flatMap(s=>_(e,s)??[]).filter(({command:s})=>(s==null?void 0:s.type)!=="look")}function q({action:e,label:t}){return t||e.label||e.word[0].toUpperCase()+e.word.slice(1)}function ke(e,{rules:t},s){let n=gr(e,s),o=Ot(t,s);n&&e.secretShown?o=n:n&&(o=n.map(d=>d===W?W:F));let i=s.code.state==="typing"&&e.isComposing&&e.draft.sent===null,a=(d,h)=>b(t,d,{onClick:i?()=>e.edit(p=>p.takeBack(h)):void 0}),l=r`
<button class="small" @click=${()=>e.toggleSecret()}>
${e.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return r`
<div class="secret" role="group" aria-label="The code" data-state=${s.code.state}>
${g(t,o,a)}
${n?l:r`<bdi class="caption">${s.code.caption}</bdi>`}
</div>`}function gr({draft:e},{code:t}){return t.state==="typing"?e.sent?[...String(e.sent.code)]:e.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function Un(e,t,s,n){let{rules:o}=t,i=n.is_mine&&e.isComposing&&t.question.kind!=="code",a=(d,h)=>e.edit(p=>p.toggleHeld(d,h)),l=n.rows.map((d,h)=>R(o,d,h+1,{isCited:n.cited_rows.includes(h+1),onPegClick:i&&d===gs(t)?a:void 0}));for(i&&(e.draft.sent&&l.push($r(o,String(e.draft.sent.code),l.length+1)),l.length<o.guesses&&l.push(wr(e,o,l.length+1)));l.length<o.guesses;)l.push(J(o,l.length+1));return r`
<section class="board" data-measured aria-label=${s.featured_title}
?data-wide=${o.pegs>pe} ?data-by-place=${o.by_place}>
${ke(e,t,s)}
<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>
</section>`}function gs(e){var s;let t=(s=e.round)==null?void 0:s.boards.find(n=>n.is_mine);return t&&x(t.rows.filter(n=>n.code!==null))}function $r(e,t,s){return r`
<li class="row sent">
<span class="turn">${s}</span>
${g(e,[...t])}
${me(e)}
<span class="words">sending…</span>
</li>`}function wr(e,t,s){var i;let n=(a,l)=>b(t,a,{held:e.draft.held.includes(l),onClick:()=>e.edit(d=>d.takeBack(l))}),o=(i=e.view)==null?void 0:i.question.label.replace(/:$/,"");return r`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${g(t,e.draft.pegs,n)}
${me(t)}
<span class="words">${e.draft.sent?c:o}</span>
</li>`}function N({round:e}){return e==null?void 0:e.boards.find(t=>t.seat===e.featured)}function Gn(e){let t=()=>{var o;let{view:s}=e;if(s===null)return c;let n=[...((o=gs(s))==null?void 0:o.code)??""].map((i,a)=>r`
<button class="swatch" aria-label="Place ${a+1}, ${O(s.rules,i)}"
aria-pressed=${e.draft.held.includes(a)}
@click=${()=>e.edit(l=>l.toggleHeld(a,i))}>
${b(s.rules,i,{held:e.draft.held.includes(a)})}
</button>`);return Kn(e,"Choose the pegs of the last guess that stay for the next.",n)};e.show({title:"Hold pegs",draw:t})}function jn(e){let t=()=>{var o;let s=(o=e.view)==null?void 0:o.rules,n=s==null?void 0:s.symbols.map(({symbol:i,name:a})=>r`
<button class="swatch" aria-label=${a||i}
aria-pressed=${e.draft.crossed.includes(i)}
?data-crossed=${e.draft.crossed.includes(i)}
@click=${()=>e.edit(l=>l.toggleCrossed(i))}>
${b(s,i)}
</button>`);return Kn(e,"This is a note to yourself. You can still play them.",n)};e.show({title:"Cross off",draw:t})}function Kn(e,t,s){return r`
<p class="muted">${t}</p>
<div class="marks">${s}</div>
<button class="primary" @click=${()=>e.show(null)}>Done</button>`}async function Se(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function ut(e,t,s,n){var l;let o=d=>n(d.target.value),i=t.map(d=>r`
<option value=${d.value} .selected=${d.value===s}>${d.label}</option>`),a=(l=t.find(({value:d})=>d===s))==null?void 0:l.description;return r`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${a?r`<small class="help">${a}</small>`:c}
</label>`}function br(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var Z=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#o;#n;constructor(t,s,n){this.#s=t,this.#n=s,this.#o=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(n==null?void 0:n.sheet[o.key])??null;i!==null&&i!==this.#i(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}startFrom(t){this.settings={...t,...this.#t.settings}}draw(t,s){return r`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){return r`<div class="fields">${t.map(s=>this.#d(s))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return ut("Rules",t,this.rules.preset,s=>{this.rules={preset:s,...this.#t.rules},this.#n()})}get#a(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#i({key:t,default:s}){let n=this.#a,{pegs:o,colors:i,symbols:a,repeats:l}=this.rules;if(t==="guesses"){let d=i||!a,h=`${o??n.pegs}x${i??n.colors}`;return d?this.#s.usual_guesses[this.#a.name][h]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#l({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#o,...this.settings}[s]}#c(t,s){let{part:n,key:o}=t,i=n==="rules"&&o==="repeats"&&s===this.#i(t);for(let a of[this[n],this.#t[n]])a[o]=i?null:s,delete a[t.resets];this.#n()}#d(t){let s=this.#l(t);if(t.key==="guess_repeats"&&(this.rules.repeats??this.#a.repeats))return c;switch(t.kind){case"choice":return ut(t.label,t.choices,s??this.#i(t),n=>this.#c(t,n));case"switch":return this.#u(t,!!(s??this.#i(t)));case"text":return this.#h(t,s);default:return this.#m(t,s)}}#h(t,s){let n=o=>this.#c(t,o.target.value.trim()||null);return r`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#p(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#p(t){return t.part==="settings"?"off":this.rules[t.resets]?"auto":this.#i(t)??"auto"}#u(t,s){return r`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#c(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#m(t,s){let n=h=>{let p=h.target;this.#c(t,p.value===""?null:p.valueAsNumber)},o=h=>{br(h.target),this.#e.add(t.key),this.#n()},i=()=>{this.#e.delete(t.key),this.#n()},a=r`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,d=r`<small class="help bad" role="alert">${l}</small>`;return r`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??c} max=${t.most??c}
placeholder=${this.#p(t)}
.value=${String(s??"")} @input=${i} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?d:c}
${t.part==="settings"?a:c}
</label>`}};async function Yn(e){let t=await Se();if(t===null||e.view===null){e.notify({text:S.message,tone:"bad"});return}let s=new Z(t,()=>e.app.redraw(),e.view),n=JSON.stringify(s.rules),o="",i=()=>{var h;let l=((h=e.view)==null?void 0:h.settings_table.filter(({changeable:p})=>!p))??[];if(l.length===0)return s.draw(t.fields);let d=t.fields.filter(({key:p})=>!l.some(u=>u.key===p));return r`${s.drawFields(d)}${yr(l)}`},a=async l=>{l.preventDefault();let d=await e.connection.request({type:"configure",rules:JSON.stringify(s.rules)===n?void 0:s.rules,settings:s.settings});d?(o=d.message,e.app.redraw()):e.show(null)};e.show({title:"Rules and settings",draw:()=>r`
<form class="stack" @submit=${a}>
${i()}
<div class="form-foot">
${o?r`<p class="bad" role="alert">${o}</p>`:c}
<button class="primary">Save</button>
</div>
</form>`})}function yr(e){let t=e.map(({label:s,text:n})=>r`<dt>${s}</dt><dd>${n}</dd>`);return r`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function Vn(e){var s,n;let t=()=>{var o;return(o=e.view)!=null&&o.summary?Jn(e,e.view.summary):c};e.show({title:((n=(s=e.view)==null?void 0:s.summary)==null?void 0:n.title)??"",draw:t})}function zn(e,t){return r`
<section class="card"><h2>${t.title}</h2>${Jn(e,t)}</section>`}function Jn(e,{remarks:t,boards:s,pending:n}){return r`
<div class="summary">
${t.map(({text:o,tone:i})=>r`<p class=${i}>${o}</p>`)}
${n?r`<p class="muted">${n}</p>`:c}
${s.length>0?r`<ul>${s.map(o=>vr(e,o))}</ul>`:c}
</div>`}function vr(e,{name:t,reason:s,command:n}){let i=r`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{e.panelShown=!1,e.show(null),n&&e.send(n)}}>Present</button>`;return r`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${s}</span></p>
${n?i:c}
</li>`}function Ht(e,{question:t,chosen:s,detail:n,answers:o}){let i=o.map(({label:a,proceed:l})=>r`<button class="danger" @click=${l}>${a}</button>`);e.show({title:t,mayHoldNames:!0,draw:()=>r`
${s?r`<p class="strong"><bdi>${s}</bdi></p>`:c}
${n?r`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>e.show(null)}>Cancel</button>
${i}
</div>`})}var Qn=["review","details"],kr=[...Qn,"export"],Sr=12,Xn={text:"Thinking\u2026",tone:"muted"},_r=new Map([["hold",Gn],["cross",jn],["settings",Yn],["summary",Vn]]);function _e(e,t){let{action:s,command:n,choices:o}=t;e.show(null);let i=_r.get(s.word);i?i(e):s.word==="play"&&n===null?e.admission.returnToDoor():s.word==="hint"&&n?Zn(e,{...n,guess:e.draft.isFull?e.draft.code:""}):n&&o.length===0?$s(e,t,{label:"",command:n}):Qn.includes(s.word)&&o.length===1?$s(e,t,o[0]):xr(e,t)}function xr(e,t){let s="",o=r`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${a=>{s=a.target.value.trim().toLowerCase(),e.app.redraw()}}>`,i=()=>{let l=t.choices.filter(({label:h})=>h.toLowerCase().includes(s)).map(h=>r`
<button @click=${()=>$s(e,t,h)}><bdi>${h.label}</bdi></button>`),d=r`<p class="muted">There is nothing to choose from.</p>`;return r`
${t.choices.length>Sr?o:c}
${l.length>0?r`<div class="choices">${l}</div>`:d}`};e.show({title:q(t),draw:i,mayHoldNames:!0})}function $s(e,t,s){let{command:n}=s;t.asks_for?Ar(e,t,s):t.action.warning?Tr(e,t,s):kr.includes(t.action.word)?(e.detailsShown=t.action.word==="details",Zn(e,n)):ws(e,t,n)}async function Zn(e,t){e.show(null),e.notify(Xn),await e.send(t),e.notice===Xn&&e.notify(null)}function Ar(e,t,{label:s,command:n}){var a;let o=async l=>{l.preventDefault();let d=new FormData(l.target).get("to");e.notice=null,await e.send({...n,to:d})&&e.show(null)},i=()=>r`
<form class="stack" @submit=${o}>
<p class="strong"><bdi>${s}</bdi></p>
<label class="field">${t.asks_for}
<input name="to" required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>
${e.notice?r`<p class="bad" role="alert">${e.notice.text}</p>`:c}
<button class="primary">${q(t)}</button>
</form>`;e.notice=null,e.show({title:q(t),draw:i,mayHoldNames:!0}),(a=document.querySelector("#sheet input"))==null||a.focus()}function Tr(e,t,{label:s,command:n}){let{action:o,extra:i}=t,a=[{label:q(t),proceed:()=>ws(e,t,n)}];if(i){let l=()=>ws(e,{...t,then:i.command},n);a.push({label:i.label,proceed:l})}s?Ht(e,{question:q(t),chosen:s,detail:o.warning,answers:a}):Ht(e,{question:o.warning,answers:a})}async function ws(e,{then:t},s){e.notice=null,e.show(null),await e.send(s)&&t&&await e.send(t)}var Cr=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],Er=["review","export"],Or=["computer","settings","swap"],Rr=["previous","next"],Nr=3,Lr=7;function to(e,t){let s=bs(t).map(n=>ys(e,n));return r`
${t.leaving?Mr(e,t):c}
${s.length>0?r`<div class="tools">${s}</div>`:c}
${e.isComposing?Ir(e,t):c}
${Pr(e,t)}`}function Mr(e,t){let s=N(t),n=s&&ct(s)&&ye(t,s);return n?r`<button @click=${()=>e.send(n.command)}>Open the pegs</button>`:c}function bs(e){var o;if(e.presentation)return ve(e);let t=e.round?Cr:Or;_(e,"back")&&(t=fs),(o=e.round)!=null&&o.over||(t=t.filter(i=>!Er.includes(i)));let s=t.flatMap(i=>_(e,i)??[]),n=_(e,"play");return n&&e.seat===null&&s.unshift(n),s.slice(0,Nr)}function Ir(e,{rules:t}){let s=t.symbols.length,n=s>Lr?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let a=e.draft.crossed.includes(i),l=d=>{d.preventDefault(),e.edit(h=>h.toggleCrossed(i))};return r`
<button class="swatch" aria-label=${O(t,i)} ?data-crossed=${a}
title=${a?"crossed off":c} data-harmless @contextmenu=${l}
@click=${()=>e.edit(d=>d.place(i))}>${b(t,i)}</button>`});return r`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function Pr(e,{question:t,presentation:s}){if(t.command===null)return c;if(!e.isComposing)return r`
<button class=${s?"":"primary"} data-action=${t.kind}
?data-enter=${!s} @click=${()=>e.answer()}>${t.button}</button>`;let n=e.draft.isFull&&e.draft.sent===null;return r`
<div class="answer">
<button data-harmless @click=${()=>e.edit(o=>o.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!n}
?data-harmless=${e.draft.isUntouched&&!n}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}function Br(e,t){return t==="count"?!!(e!=null&&e.counting):t==="facts"?!!(e!=null&&e.facts):null}function ys(e,t){var i;let{word:s}=t.action,n=s==="next"&&!!((i=e.view)!=null&&i.presentation),o=t.action.warning?"danger":"";return r`
<button data-action=${s} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${Rr.includes(s)}
aria-pressed=${Br(e.view,s)??c}
@click=${()=>_e(e,t)}>${q(t)}</button>`}var Hr="Scan it with a phone's camera, on the same network.";async function xe(e){try{return await(await fetch(`/${e}/invitation.json`)).json()}catch{return{address:`${location.origin}/${e}`,qr:[]}}}function Dt(e){return r`
${re(e.qr,`QR code for ${e.address}`)}
<p class="address">${e.address}</p>`}async function Ae(e){let t=await xe(e.code);e.show({title:`Invite to room ${e.code}`,draw:()=>{var s;return r`
<div class="invitation">
${Dt(t)}
<p class="muted">${((s=e.view)==null?void 0:s.door.closed)||Hr}</p>
<a class="button" href="/${e.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function eo(e){e.invitation=await xe(e.code),e.app.redraw()}var pt={title:"Menu",draw:()=>c},Dr=["say","details","rules","set","propose","take","invite"],Fr={type:"read",page:"help"};function no(e,t){var a;let s=[...bs(t),...Dr.map(l=>_(t,l))];t.question.kind==="start"&&s.push(_(t,"start"));let n=t.offers.filter(l=>!s.includes(l)),o=r`
<button data-action=${_(t,"invite")?"invite":c}
@click=${()=>Ae(e)}>Invite</button>`,i=r`<button @click=${()=>ks(e)}>My card</button>`;return r`
<div class="choices">
${n.map(l=>ys(e,l))}
${t.solo?c:o}
${(a=e.admission.visitor)!=null&&a.card?i:c}
<button @click=${()=>vs(e)}>How to play</button>
<button class="danger" @click=${()=>Ss(e,t)}>Leave</button>
</div>`}function vs(e){e.show(null),ls(()=>e.send(Fr))}async function ks(e){var s;e.show(null);let t={server:e.connection.server,card:(s=e.admission.visitor)==null?void 0:s.card};await E("mine",{inRoom:t})}async function Ss(e,t){e.show(null);let s=t.is_match&&t.match_result.length===0;t.leaving?so(e,"Leave the room?",t.leaving):t.seat!==null&&(s||e.isComposing)?so(e,s?"Leave the match?":"Leave this round?","You give up your seat."):await e.leave()}function so(e,t,s){Ht(e,{question:t,detail:s,answers:[{label:"Leave",proceed:()=>{e.show(null),e.leave()}}]})}function oo(e,t){let[s,...n]=t.headline,o=()=>{_t(),e.togglePanel()},i=r`
<button class="panel-toggle" aria-expanded=${e.panelShown} ?data-unread=${e.unreadChat}
@click=${o}>${e.panelShown?"Board":"Chat"}</button>`;return r`
<header>
<div class="title">
<h1>${s}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${e.connection.failures===0?Rn(t.my_deadline,e.now):c}
${t.solo?c:i}
<button aria-label="Menu" aria-haspopup="dialog" @click=${()=>e.show(pt)}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>
${y(e.connection)}
${_s(e)}
</header>`}function _s(e){let t=e.announcements.map(({text:s})=>r`<p><bdi>${s}</bdi></p>`);return r`<div class="announcements" aria-live="polite">${t}</div>`}function Te(e){var o;if(e.presentation){let{title:i,progress:a,remarks:l}=e.presentation;return[`${i}, ${a}.`,...l.map(({text:d})=>d)].join(" ")}let t=[],s=((o=N(e))==null?void 0:o.rows)??[],n=x(s);if(n){let i=[...n.code??""].map(a=>O(e.rules,a));t.push(`Guess ${s.length}: ${i.join(" ")}. ${rt(n)}.`)}return t.push(...[...e.round_result,...e.match_result].map(i=>i.text)),(e.question.kind==="guess"||e.question.kind==="code")&&t.push(e.question.label),t.join(" ")}var Wr=2.5;function io(e){return r`${e.podium?As(e.podium):c}${xs(e)}`}function xs(e){let t=[...e.round_result,...e.match_result];return t.length===0?c:r`
<div class="result" ?data-won=${t.some(s=>s.tone==="win")}>
${t.map(s=>r`<p>${s.text}</p> `)}
</div>`}function As({title:e,places:t,awards:s,pending:n}){return r`
<section class="podium" aria-label=${e}>
<ol class="steps">${t.map(qr)}</ol>
${n?r`<p class="muted">${n}</p>`:c}
${s.length>0?r`<dl class="awards">${s.map(Ur)}</dl>`:c}
</section>`}function qr({place:e,name:t,total:s}){let n=Math.max(...t.split(" ").map(i=>i.length)),o=Math.max(n,t.length/Wr);return r`
<li data-place=${e} data-measured>
<bdi class="winners" .style=${`--letters: ${o}`}>${t}</bdi>
<div class="step"><strong>${e}</strong> <span>${s}</span></div>
</li>`}function Ur({title:e,name:t,detail:s}){return r`
<div>
<dt>${e}</dt>
<dd><strong><bdi>${t}</bdi></strong> <span>${s}</span></dd>
</div>`}function Ce(e,t){let{round:s,spectators:n}=t,o=t.top_only?0:(s==null?void 0:s.boards_left_out)??0;return r`
<ul class="people">
${t.players.map(i=>Gr(e,t,i))}
${o>0?r`<li class="muted">and ${o} more</li>`:c}
${s&&n>0?r`<li class="muted">${n} watching</li>`:c}
</ul>`}function Gr(e,{round:t,rules:s},n){let o=t==null?void 0:t.boards.find(({seat:i})=>i===n.seat);return r`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<bdi class="name">${n.name}</bdi>
${Rt(n.status,e.now)}
${o&&!dt(o)?it(s,o):c}
</li>`}var jr=10,Kr=2;function ro(e,t){var a;let s=r`<section class="card"><h2>Players</h2>${Ce(e,t)}</section>`,n=(a=t.round)!=null&&a.boards.some(l=>l.is_mine)?null:t.summary,o=t.standings.length>0?Ts(t,t.standings):c,i=t.standings.length<=jr;return r`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${i?o:c}
${n?zn(e,n):c}
${i?c:o}
${t.round?s:c}
</div>
${Yr(e,t)}
</div>`}function Ts(e,t){let s=t.map(o=>r`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
<bdi class="name">${o.name}</bdi>
<span class="total">${o.total}</span>
</li>`),n=e.top_only?0:e.standings.length-t.length;return r`
<section class="card">
<h2>Standings <small class="help">${e.standings_caption}</small></h2>
<ol class="people standings">${s}</ol>
${n>0?r`<p class="shortened">and ${n} more</p>`:c}
</section>`}function Cs({speaker:e,text:t}){return r`<p><strong translate="no">${e}</strong> <bdi>${t}</bdi></p>`}function Yr(e,t){let s=t.chat.map(Cs),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",o=r`
<form @submit=${i=>zr(e,i)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return r`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${s.length>Kr}>${s}</div>
${Vr(e)}
${t.chat_audience&&_(t,"say")?r`<p class="help">${t.chat_audience}</p>`:c}
${_(t,"say")?o:c}
${t.chat_muted?r`<p class="muted">${n}</p>`:c}
</section>`}function Vr({notice:e,panelShown:t}){return!t||(e==null?void 0:e.tone)!=="bad"?c:r`<p class="notice bad">${e.text}</p>`}async function zr(e,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",e.notify(null),!await e.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}function Ee(e,{rules:t},s){let n=[...s.proposals].reverse().map(({name:o,code:i,command:a})=>r`
<li>
<bdi class="name">${o}</bdi>
${g(t,[...i])}
${a?Jr(e,o,a):c}
</li>`);return r`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function Jr(e,t,s){return r`
<button class="small" data-action="take" data-subject=${s.code}
aria-label="Take ${t}'s row" @click=${()=>e.send(s)}>Take</button>`}var Xr=[{boards:2,rows:8},{boards:4,rows:6},{boards:8,rows:4},{boards:12,rows:2}],Qr=1.75,co=.75,ho=1.85,Zr=5.4,ta=2.65,ea=6.5,uo=1.7,sa=1.2,na=.35,po=12,ao=document.createElement("canvas").getContext("2d"),lo=100;function Es(e){return ao.font=`700 ${lo}px ${getComputedStyle(document.body).fontFamily}`,ao.measureText(e).width/lo}function Oe(e){let t=Math.max(0,...e.map(({name:s})=>Es(s)));return Math.min(t,po)+sa}function mt(e){return`font-size: ${Math.min(1,po/Es(e))}em`}function mo(e){return{width:Math.max(6,Oe(e)),height:uo}}function fo(e,t){let s=Math.max(...t.map(Es));return{width:Oe(e)+na+s,height:uo}}function oa(e,t){let s=ea+e.pegs*co,n=Oe(t)+1;return{rows:0,width:Math.max(s,n),height:ta}}function Os({pegs:e}){return{width:e*Qr+Math.ceil(e/2)*co+3.6,height:ho}}function go(e,t){let s=Xr.find(i=>t.length<=i.boards);if(s===void 0)return oa(e,t);let n=Math.min(s.rows,e.guesses),o=Math.max(Os(e).width,Oe(t));return{rows:n,width:o,height:n*ho+Zr}}function Ft(e,t,s){let n=Rs(e.length,t,s);return r`<ul class="tiles" data-measured="both ways" .style=${n}>${e}</ul>`}function Rs(e,t,s){let n={columns:1,rows:1,fontSize:0};for(let o=1;o<=e;o+=1){let i=Math.ceil(e/o),a=Math.min(innerWidth*s.width/(o*t.width),innerHeight*s.height/(i*t.height));a>n.fontSize&&(n={columns:o,rows:i,fontSize:a})}return`--columns: ${n.columns}; --rows: ${n.rows}; --tile-width: ${t.width}; --tile-height: ${t.height}`}var ia={width:.76,height:.74},ra={width:.47,height:.7},aa=12;function $o(e,t,s){let{rules:n}=t,o=go(n,s.boards),i=s.boards.map(a=>r`
<li class="tile" ?data-away=${a.away}>
${o.rows>0?la(e,t,a,o.rows):ca(n,a)}
</li>`);return r`
<div class="field-of-play">
${Ft(i,o,ia)}
${o.rows>0?c:r`<p class="shortened">Only the latest clues are shown</p>`}
${bo(s)}
</div>`}function wo(e){let t=[...e.boards].sort((i,a)=>Number(a.solved)-Number(i.solved)||A(i)-A(a)),s=t.map(i=>t.length<=aa?i.status.text:i.solved?String(A(i)):"\u2013"),n=t.map((i,a)=>r`
<li class="tile">
<div class="lane" ?data-unsolved=${!i.solved}
?data-won=${i.solved&&A(i)===A(t[0])}>
<div>
<bdi class="name" .style=${mt(i.name)}>${i.name}</bdi>
<span class="status" aria-hidden="true">${s[a]}</span>
<span class="unseen">${i.status.text}</span>
</div>
</div>
</li>`),o=Ft(n,fo(t,s),ra);return r`<div class="field-of-play">${o}${bo(e)}</div>`}function bo({tally:e}){return e?r`<p class="tally">${e}</p>`:c}function la(e,t,s,n){return r`
<div class="small-board" ?data-solved=${s.solved}>
<h2>
<bdi class="name" .style=${mt(s.name)}>${s.name}</bdi>
${lt(e,s)}
</h2>
${z(s)}
${Nt(t,s,n)}
</div>`}function ca(e,t){return r`
<div class="lane" ?data-solved=${t.solved} ?data-won=${t.solved}
?data-unsolved=${t.finished&&!t.solved}>
<div>
<bdi class="name" .style=${mt(t.name)}>${t.name}</bdi>
<span aria-hidden="true">${A(t)}</span>
<span class="unseen">${t.status.text}</span>
</div>
<div>${z(t)}${it(e,t)}</div>
</div>`}var da=.1,ha=.01,yo=new WeakMap;function T(e,t){return r`<div class="shrinking ${e}"><div>${t}</div></div>`}function vo(){for(let e of document.querySelectorAll(".shrinking")){let t=[e.clientWidth,e.clientHeight,e.textContent].join();yo.get(e)!==t&&(yo.set(e,t),ua(e))}}function ua(e){let t=e.firstElementChild,s=i=>(t.style.fontSize=`${i}em`,t.offsetWidth<=e.clientWidth&&t.offsetHeight<=e.clientHeight);if(s(1))return;let n=da,o=1;for(;o-n>ha;){let i=(n+o)/2;s(i)?n=i:o=i}t.style.fontSize=`${n}em`}var pa={yes:"\u2713",maybe:"?",no:"\xD7"},ma=8;function ft(e,{symbols:t}){let s=t.map(({symbol:o})=>r`
<th scope="col">
<span class="pegs" role="img" aria-label=${O(e,o)}>
${b(e,o)}
</span>
</th>`),n=t[0].places.map((o,i)=>r`
<tr>
<th scope="row">Place ${i+1}</th>
${t.map(({places:a})=>fa(a[i]))}
</tr>`);return r`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>ma}>
<table>
<thead><tr><th scope="col">Facts</th>${s}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:o})=>r`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function fa(e){return r`
<td data-verdict=${e}><span role="img" aria-label=${e}>${pa[e]}</span></td>`}function ko(e){let{title:t,progress:s,rules:n,facts:o}=e;return r`
<section class="presentation" aria-labelledby="presentation-title" tabindex="0"
.style=${v(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${s}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>pe}
?data-by-place=${n.by_place}>
${Ns(e)}
<ol class="rows" tabindex="0" aria-label="Guesses">${Ls(e)}</ol>
</div>
<div class="commentary">
${Ms(e)}
${o?ft(n,o):c}
</div>
</section>`}function Ns({rules:e,secret:t}){return r`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${g(e,t?[...t]:Array(e.pegs).fill(F))}
</div>`}function Ls({rules:e,rows:t,steps:s,cited_rows:n}){let o=t.map((i,a)=>R(e,i,a+1,{isCited:n.includes(a+1),isDiscussed:a===t.length-1}));for(;o.length<s;)o.push(J(e,o.length+1));return o}function Ms({remarks:e}){let t=e.map(({text:s,tone:n})=>r`<p class=${n}>${s}</p>`);return r`<div class="remarks">${t}</div>`}var So={width:.62,height:.6},ga={width:.32,height:.6},$a={width:.4,height:.75},Re=10,wa=5;function _o(e,t,{boards:[s],featured_title:n}){let o=s.rows.map((l,d)=>R(t,l,d+1)),i=Math.floor(o.length/Re)+1;for(;!s.finished&&o.length<Math.min(i*Re,t.guesses);)o.push(J(t,o.length+1));let a=r`
<li class="whole-board">
<h2><bdi class=${dt(s)?"":"name"}>${n}</bdi> ${lt(e,s)}</h2>
${z(s)}
${Is(t,o,So)}
${t.guesses>o.length&&!s.finished?ba(t):c}
</li>`;return T("lone",r`<ul aria-label="Boards">${a}</ul>`)}function xo(e,{title:t,rows:s},{isAlone:n}){let o=s.map((l,d)=>R(e,l,d+1)),i=r`
<section class="whole-board">
<h2><bdi>${t}</bdi></h2>
${Is(e,o,n?So:ga)}
</section>`,a=s.length>Re||e.pegs>wa;return T(a?"reveal large":"reveal",i)}function Ao(e){let{title:t,progress:s,rules:n,facts:o}=e,i=r`
<div class="whole-board" .style=${v(n)}>
${Ns(e)}
${Is(n,Ls(e),$a)}
</div>`,a=r`
<div class="commentary">
${Ms(e)}
${o?ft(n,o):c}
</div>`;return r`
<h1><bdi>${t}</bdi> <span class="muted">${s}</span></h1>
${T("presented",i)}
${T("discussion",a)}`}function Is(e,t,s){let o=t.length>Re?Rs(t.length,Os(e),s):`--rows: ${t.length}`;return r`<ol class="rows" aria-label="Guesses" .style=${o}>${t}</ol>`}function ba({guesses:e}){return r`<p class="shortened">The board has ${e} rows</p>`}var ya=8,va=10,ka=3,Sa=200,_a=300,xa={width:.52,height:.66};function To(e,t){let s=new ht(e,t,{isBigScreen:!0}),n=new C;n.add(window,"resize",()=>e.redraw());let o=null,i=!1;return{draw(){return s.view?Aa(s,s.view,o):he(s.admission)},settle(){vo();let a=s.view!==null&&s.connection.failures===0,l=a&&!i;i=a,l&&xe(t).then(d=>{o=d,e.redraw()}),e.announce(s.view?Te(s.view):"")},close(){n.removeAll(),s.close()}}}function Aa(e,t,s){let[n,o]=Ta(e,t,s);return r`
<main class="big-screen" .style=${v(t.rules)}>
${y(e.connection)}
<div class="scene ${n}">${o}</div>
${_s(e)}
</main>`}function Ta(e,t,s){return t.round===null?["gathering",Ca(t,s)]:t.presentation?["presenting",Ao(t.presentation)]:["playing",Ea(e,t,t.round,s)]}function Co(e,t){return e.settings.locked?c:r`<div class="joining">${t?Dt(t):c}</div>`}function Ca(e,t){let s=e.players.filter(({role:i})=>i!=="spectator"),n=s.map(i=>r`
<li class="tile" ?data-away=${i.away}>
<div class="name-tag">
<bdi class="name" .style=${mt(i.name)}>${i.name}</bdi>
</div>
</li>`),o=r`Scan to join room <strong>${e.room}</strong>`;return r`
${Co(e,t)}
<div class="arrivals">
<div>
${at()}
<h1 ?data-closed=${e.door.closed}>${e.door.closed||o}</h1>
<p class="muted">${e.head_count} · ${e.setup}</p>
</div>
${Ft(n,mo(s),xa)}
<p>${e.question.status}</p>
</div>`}function Ea(e,t,s,n){let[o,...i]=t.headline,a=t.standings.slice(0,ya),l=s.boards.some(ct)?ae(t.rules):t.rules,d=e.announcements.length>0&&!(s.over||t.paused||s.just_solved),h=r`
${a.length>0?Ts(t,a):D(l)}
${Ma(t)}`;return r`
<div class="top">
<div class="title">
<h1>${o}</h1>
<p class="muted">${i.join(" \xB7 ")}</p>
</div>
<div class="secret" data-state=${s.code.state}>
${g(t.rules,Ot(t.rules,s))}
<bdi class="caption">${s.code.caption}</bdi>
</div>
</div>
<div class="stage">${Oa(e,t,s)}</div>
<div class="bottom">
<div class="news" role="status" ?hidden=${d}>${Na(t,s)}</div>
${La(t)}
</div>
<div class="side">
${s.clock?T("time",ue(e,s)):c}
${T("notes",h)}
${Co(t,n)}
</div>`}function Oa(e,t,s){var l;if(s.boards.length===0&&!((l=t.podium)!=null&&l.places.length)){let d=g(t.rules,Ot(t.rules,s));return T("tally",s.tally?r`<p>${s.tally}</p>`:d)}let n=s.boards.some(dt),o=n&&!t.podium,i=s.reveal?xo(t.rules,s.reveal,{isAlone:o}):c;if(t.podium)return r`${i}${T("finale",As(t.podium))}`;if(s.reveal)return r`${i}${o?c:wo(s)}`;if(s.boards.length+s.boards_left_out>1)return $o(e,t,s);let a=_o(e,t.rules,s);return r`${a}${n&&!s.over?Ra(e,t,s):c}`}function Ra(e,t,s){let n=s.proposals.slice(-va),o=s.proposals.length-n.length,i=r`
${n.length>0?Ee(e,t,{...s,proposals:n}):c}
${o>0?r`<p class="shortened">and ${o} more</p>`:c}`;return T("proposed",i)}function Na(e,t){return t.over?r`${xs(e)}${e.top_only?r`<p>${e.question.status}</p>`:c}`:e.paused?r`<p class="paused">${e.paused}</p>`:t.just_solved?r`<p class="result" data-won>${t.just_solved}</p>`:r`<p>${e.question.status}</p>`}function La({door:e}){if(e.arrivals.length===0)return c;let t=Eo(e.arrivals,n=>n,_a),s=e.arrivals.length-t.length;return r`
<section class="waiting-to-play">
<h2>${e.arrivals_title}</h2>
${t.map(n=>r`<bdi class="name name-tag">${n}</bdi>`)}
${s>0?r`<span>and ${s} more</span>`:c}
</section>`}function Ma(e){let s=e.chat.filter(o=>!o.aside).slice(-ka).reverse(),n=Eo(s,o=>o.speaker+o.text,Sa);return r`<div class="overheard">${n.reverse().map(Cs)}</div>`}function Eo(e,t,s){let n=0;return e.filter((o,i)=>(n+=t(o).length,i===0||n<=s))}function Ne(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Ia=2e3,Oo="Player",Pa=["bad_name","too_long"],Ro="breaker",Le=class{rooms=null;forms=null;soloRole="breaker";soloLevel="normal";hasRival=!1;chosenRole=null;recipe=null;problem=null;opening=null;hasResults=!1;#t=null;#e;constructor(t){this.app=t,this.connection=new B({opened:()=>this.#a(),received:s=>this.#c(s),failed:()=>t.redraw()}),this.connection.start(),this.#e=setInterval(()=>{this.#i(),this.forms===null&&this.connection.isOpen&&this.#l()},Ia),this.#l(),document.title="Mastermind"}close(){this.connection.stop(),clearInterval(this.#e)}get card(){return V(this.connection.server)}get role(){var t;return this.chosenRole??((t=this.recipe)==null?void 0:t.role)??Ro}get computerBreaks(){return this.soloRole==="maker"||this.hasRival}chooseRecipe(t){var s;this.recipe=t,(s=this.forms)==null||s.room.startFrom(t.settings),this.app.redraw()}async showCard(t){await E(t,{onChange:s=>this.#s(s)}),this.app.redraw()}#s(t){t!=null&&t.has_results?this.app.go("/my/matches"):(this.app.route(),this.app.announce(t?"This browser has your card.":"The card is forgotten."))}playComputer(){var s,n;let t=[{type:"create",name:m.recall("name")||Oo,role:this.soloRole,rules:(s=this.forms)==null?void 0:s.solo.rules,settings:{...(n=this.forms)==null?void 0:n.solo.settings,solo:!0},features:Ct}];this.computerBreaks&&t.push({type:"add_computer",level:this.soloLevel}),this.#o("solo",[...t,{type:"start"}])}openRoom({name:t,password:s}){var n,o;this.#o("room",[{type:"create",name:t,role:this.role,password:s||void 0,rules:(n=this.forms)==null?void 0:n.room.rules,settings:(o=this.forms)==null?void 0:o.room.settings,features:Ct}])}#o(t,s){this.opening={form:t,commands:s},this.problem=null,this.app.redraw(),this.connection.isOpen&&this.#n()}async#n(){if(this.opening===null)return;let{form:t,commands:s}=this.opening;for(let n of s){let o=await this.#r(n);if(t==="solo"&&Pa.includes((o==null?void 0:o.code)??"")&&(o=await this.#r({...n,name:Oo})),o){this.problem={form:t,message:o.message};break}}this.opening=null,this.#t&&t==="room"&&m.remember("name",s[0].name),this.#t?this.app.go(`/${this.#t}`):this.app.redraw()}#r(t){let{connection:s}=this;return t.type==="create"?wn(s,t):s.request(t)}#a(){this.rooms!==null&&this.app.reloadIfStale(),this.card!==void 0&&this.opening===null&&this.connection.request({type:"show_card",card:this.card}),Q(()=>this.app.redraw()),this.#i(),this.#n()}#i(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}async#l(){let t=await Se();if(t&&this.forms===null){let s=()=>this.app.redraw();this.forms={catalog:t,solo:new Z(t,s),room:new Z(t,s)};let{recipes:n}=t;this.chooseRecipe(n.find(({role:o})=>o===Ro)??n[0])}}#c(t){t.type==="rooms"?(this.rooms=t.rooms,this.app.redraw()):t.type==="seated"?(this.#t=t.room,ee(t)):t.type==="card"&&(this.hasResults=t.has_results,Q(()=>this.app.redraw()))}};function No(e){return e.card===void 0?c:r`
<a class="button" href="/my/matches">Your matches</a>
<button @click=${()=>e.showCard("mine")}>My card</button>`}function Lo(e){return e.card===void 0||!e.hasResults?c:oe(e.card,()=>e.showCard("mine"))}function Mo(e){return r`
<footer>
<span class="muted">Played before, on another device or address?</span>
<button class="small" @click=${()=>e.showCard("type")}>I have a card</button>
</footer>`}var Ba=" *[A-Za-z0-9]{1,12} *";function Io(e){let t=new Le(e);return{draw:()=>Ha(t),close:()=>t.close()}}function Ha(e){return r`
<div class="home">
<header>
<h1>${at()}</h1>
<p class="muted">Break the secret code, alone or with everyone in the room.</p>
<nav>${ce()}${No(e)}</nav>
${Lo(e)}
${y(e.connection)}
</header>
<main>
${Da(e)}
${Wa(e)}
${Ua(e)}
</main>
${Mo(e)}
</div>`}function Ps(e){return t=>{t.preventDefault(),e(new FormData(t.target))}}function Po({problem:e},t){return(e==null?void 0:e.form)===t?r`<p class="bad" role="alert">${e.message}</p>`:c}function Da(e){return r`
<form class="card solo" aria-labelledby="solo-title"
@submit=${Ps(()=>e.playComputer())}>
<h2 id="solo-title">On your own</h2>
<button class="primary" ?disabled=${e.opening!==null}>Play the computer</button>
${Po(e,"solo")}
<details>
<summary>Choose the game</summary>
<div class="stack">${Fa(e)}</div>
</details>
</form>`}function Fa(e){if(e.forms===null)return c;let{catalog:t,solo:s}=e.forms,n=t.roles.filter(l=>l.value!=="spectator"),o=ut("The computer's level",t.levels,e.soloLevel,l=>{e.soloLevel=l,e.app.redraw()}),i=()=>{e.hasRival=!e.hasRival,e.app.redraw()},a=r`
<label class="switch">
<input type="checkbox" .checked=${e.hasRival} @change=${i}>
<span>${t.rival.label} <small class="help">${t.rival.description}</small></span>
</label>`;return r`
${ut("Your role",n,e.soloRole,l=>{e.soloRole=l,e.app.redraw()})}
${e.soloRole==="breaker"?a:c}
${e.computerBreaks?o:c}
${s.draw(t.fields.filter(({scope:l})=>l!=="room"))}`}function Wa(e){let t=Ps(o=>{e.app.go(`/${String(o.get("code")).trim().toUpperCase()}`)}),s=se(),n=r`<a class="button" href="/${s}">Back to your game in ${s}</a>`;return r`
<section class="card join" aria-labelledby="join-title">
<h2 id="join-title">Join a room</h2>
<form class="code-box" @submit=${t}>
<label class="field">Room code
<input name="code" required pattern=${Ba} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
${s?n:c}
<h3>Open rooms</h3>
${qa(e.rooms)}
<p class="help">A class is not listed here. Type its room code above, or scan its QR code.</p>
</section>`}function qa(e){if(e===null)return r`<p class="muted">Looking…</p>`;if(e.length===0)return r`<p class="muted">No room is listed yet.</p>`;let t=e.map(s=>r`
<li>
<a href="/${s.room}">
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${de(s)}</small>
</a>
</li>`);return r`<ul class="room-list">${t}</ul>`}function Ua(e){var n,o;let t=Ps(i=>{e.openRoom({name:String(i.get("name")),password:String(i.get("password")??"")})}),s=e.chosenRole!==null||((n=e.forms)==null?void 0:n.room.hasChanges);return r`
<form class="card new-room" aria-labelledby="new-room-title" @submit=${t}>
<h2 id="new-room-title">With friends</h2>
<label class="field">Name
<input name="name" required autocomplete="nickname" dir="auto"
.value=${m.recall("name")??""}>
</label>
${Ga(e)}
<details ?open=${((o=e.recipe)==null?void 0:o.opens_form)||s}>
<summary>Rules and settings</summary>
<div class="stack">${ja(e)}</div>
</details>
${Po(e,"room")}
<button class="primary" ?disabled=${e.opening!==null}>Open a room</button>
</form>`}function Ga(e){var s;let t=(s=e.forms)==null?void 0:s.catalog.recipes.map(n=>r`
<label class="switch" ?data-chosen=${n===e.recipe}>
<input type="radio" name="recipe" .checked=${n===e.recipe}
@change=${()=>e.chooseRecipe(n)}>
<span>${n.label} <small class="help">${n.description}</small></span>
</label>`);return r`<fieldset class="recipes"><legend>Who is playing?</legend>${t}</fieldset>`}function ja(e){if(e.forms===null)return c;let{catalog:t,room:s}=e.forms,n=t.fields.filter(({flag:i})=>i!==""),o=r`
<label class="field">Password
<input name="password" type="password" autocomplete="new-password" placeholder="none">
</label>`;return r`
${ut("Your role",t.roles,e.role,i=>{e.chosenRole=i,e.app.redraw()})}
${s.draw(n,o)}`}function Ho(e){return{since:Bo(e.get("from"),0),until:Bo(e.get("to"),1)}}function Bo(e,t){let s=new Date(`${e}T00:00`),n=s.setDate(s.getDate()+t)/1e3;return Number.isNaN(n)?void 0:Math.min(Math.max(n,0),1e11)}function Do(e,t){let{since:s=0,until:n=1/0}=Ho(t);return e.filter(({at:o})=>s<=o&&o<n)}function Fo({matches:e,edition:t},s,n){let o=e.map(({key:a})=>s.has(a)?"1":"0").join("");if(!o.includes("1"))return new URLSearchParams([...n].filter(([a])=>a==="from"||a==="to"));let i="";for(let a=0;a<o.length;a+=4){let l=o.slice(a,a+4).padEnd(4,"0");i+=parseInt(l,2).toString(16)}return new URLSearchParams({edition:t,ticks:i})}function Wo(e){return e.has("ticks")?{ticks:{edition:e.get("edition")??"",bits:e.get("ticks")}}:Ho(e)}async function qo({label:e,warning:t}){let s=new L,n=!1,i=r`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,s.close()}}>${e}</button>
</div>
</div>`;return s.show("Are you sure?",i),await s.closed,n}function Uo(e,{title:t,lines:s,details:n}){let o=new L,i=a=>{let l=()=>{var p;i(!a),(p=document.querySelector("dialog .sheet-body"))==null||p.scrollTo({top:0})},d=a?"Hide the numbers":"Show the numbers",h=r`
<div class="sheet-body" .style=${v(e)}>
<div class="page" tabindex="0" role="document">
${(a?n:s).map(p=>be(e,p))}
</div>
${n.length>0?r`<button @click=${l}>${d}</button>`:c}
</div>`;o.show(t,h)};i(!1)}var Wt="/my/matches",Bs={text:"Working on it\u2026",tone:"plain"},U=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);#t;#e=!1;#s=!1;#o=!1;#n=new C;#r;constructor(t,s,{changesOften:n=!1}={}){this.app=t,this.#r=s,this.asker=new nt({opened:()=>this.#l(n),failed:()=>t.redraw()}),this.#n.add(window,"close",()=>this.#a(),{capture:!0}),this.#n.add(window,"storage",()=>this.#i())}close(){this.#o=!0,this.#n.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===Bs}choose(t){for(let[s,n]of Object.entries(t))n?this.choices.set(s,n):this.choices.delete(s);this.#a(),this.app.redraw()}#a(){history.replaceState(history.state,"",Ie(location.pathname,this.choices))}giveWayTo(t){history.replaceState(null,"",t),this.app.route()}async refresh(){let{card:t}=this.asker;if(this.#e=!1,t!==this.#t&&(this.#t=t,this.reply=null),this.refusal=null,this.notice=this.reply&&Bs,this.app.redraw(),t===void 0||this.#s)return;let s=this.#r();this.#s=!0;let{replies:n,refusal:o}=await this.asker.ask(s,t);if(this.#s=!1,!this.#o){if(t!==this.#t||JSON.stringify(s)!==JSON.stringify(this.#r())){await this.refresh();return}this.notice=null,o!==S&&(this.reply=n.find(i=>!Me(i))??null,this.remarks=n.filter(Me),this.refusal=o,this.#e=o===null),Q(()=>this.app.redraw())}}async press(t){let s=this.#t;if(s===void 0||this.isWorking||t.warning&&!await qo(t)||s!==this.#t)return null;this.notify(Bs);let{replies:n,refusal:o}=await this.asker.ask(t.command,s);if(this.#o)return null;let i=n.filter(Me).map(({text:l})=>l),a=(o==null?void 0:o.message)??i.join(" ");return this.notify(a?{text:a,tone:o?"bad":"plain"}:null),o===S&&(this.#e=!1),n.filter(({type:l})=>l==="file").forEach(ot),o?null:n.filter(l=>!Me(l))}async showCard(t){await E(t,{onChange:()=>this.giveWayTo(Wt)}),this.app.redraw()}notify(t){this.notice=t,this.app.redraw()}#i(){this.asker.card!==this.#t&&this.refresh()}#l(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#e||this.asker.card!==this.#t?this.refresh():this.notify(null)}};function Me({type:e}){return e==="remark"}function Ie(e,t){let s=t.toString();return s?`${e}?${s}`:e}var Ka=["unknown_match","no_round","list_changed","bad_message"],Ya=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function gt(e,{up:t,title:s,draw:n,start:o}){let i=()=>r`
<div class="results">
<nav>
<a class="button" href=${t.path}><span><span aria-hidden="true">← </span>${t.label}</span></a>
<button @click=${()=>e.showCard("mine")}>My card</button>
</nav>
<main class="stack">
<h1 tabindex="-1">${s(e.reply)}</h1>
${e.reply?e.remarks.map(G):c}
${e.reply?n(e.reply):Va(e,t)}
<div class="top-bar">
${y(e.asker.connection)}
<div role="status">${za(e)}</div>
</div>
</main>
</div>`,a=!1;return{draw:i,settle:()=>{if(document.title=`${s(e.reply)} \xB7 Mastermind`,e.reply&&!a){a=!0;let d=(o==null?void 0:o())??document.querySelector("h1");d==null||d.focus({preventScroll:!0}),d==null||d.scrollIntoView({block:"center"})}},close:()=>e.close()}}function Va(e,t){let{asker:s,refusal:n}=e,o=r`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(s.server!==null&&s.card===void 0)return r`
<div class="card">
<p>This browser has no card, so it has no results. If you have played before, your card brings them back.</p>
${o}
</div>`;if(n){let i=r`<button @click=${()=>e.refresh()}>Try again</button>`;return n.code==="bad_card"?i=o:Ka.includes(n.code)&&(i=r`<a class="button" href=${t.path}>Choose from the list</a>`),r`
<div class="card">
<p class="bad" role="alert">${n.message}</p>
${i}
</div>`}return r`<p class="muted">Looking…</p>`}function za(e){if(e.notice===null)return c;let t=r`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return r`
<div class="card">${G(e.notice)}${e.isWorking?c:t}</div>`}function G({text:e,tone:t}){return r`<p class=${t}>${e}</p>`}function qt(e){return Ya.format(e*1e3)}function $t(e,t,s){let n=async i=>{var a;((a=await e.press(i))==null?void 0:a.length)===0&&(s==null||s())},o=t.map(i=>r`
<button class=${i.warning?"danger":""} @click=${()=>n(i)}>
${i.label}
</button>`);return t.length>0?r`<div class="buttons">${o}</div>`:c}function Pe(e,t,s){let n=s.map(({place:o,name:i,figures:a})=>r`
<tr>
<td>${o}</td>
<th scope="row"><bdi class="name">${i}</bdi></th>
${a.map(l=>r`<td>${l}</td>`)}
</tr>`);return r`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">Player</th>
${t.map(o=>r`<th scope="col">${o}</th>`)}
</tr>
</thead>
<tbody>${n}</tbody>
</table>
</div>`}var Hs=20;function Ut(){return{label:"Your matches",path:k.recall("list-address")??Wt}}function jo(e){let t=new U(e,()=>({type:"list_kept"}),{changesOften:!0}),s=`a[data-subject="${k.recall("last-opened")}"]`;return k.remember("last-opened",null),gt(t,{up:{label:"Front page",path:"/"},title:()=>"Your matches",draw:n=>Ja(t,n),start:()=>document.querySelector(s)})}function Ja(e,t){k.remember("list-address",Ie(Wt,e.choices));let{card:s}=e.asker,n=t.matches.length+t.games.length>0,o=t.notes.filter(({tone:a})=>a==="bad"),i=async()=>{var a;await e.refresh(),e.app.announce("Everything was deleted."),(a=document.querySelector("h1"))==null||a.focus()};return r`
${o.map(({text:a})=>r`<p class="card bad strong" role="alert">${a}</p>`)}
${s&&n?oe(s,()=>e.showCard("mine")):c}
${Xa(e,t)}
${t.games.length>0?tl(e,t):c}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">What is kept</h2>
${t.notes.filter(a=>!o.includes(a)).map(G)}
${$t(e,t.buttons,i)}
</section>`}function Xa(e,t){let s=r`<p class="muted">None yet. Every match in a room that you open is kept here.</p>`;return r`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Matches in your rooms</h2>
${t.matches.length>0?Qa(e,t):s}
</section>`}function Qa(e,t){let s=Do(t.matches,e.choices),n=new Set(k.recall("ticked")),o=new Set(t.matches.map(({key:u})=>u).filter(u=>n.has(u))),i=u=>{k.remember("ticked",[...u]),e.app.redraw()},a=({key:u,at:$,summary:f})=>{let w=()=>i(o.delete(u)?o:o.add(u));return r`
<label class="switch">
<input type="checkbox" aria-label="Tick the match of ${qt($)}: ${f}"
.checked=${o.has(u)} @change=${w}>
</label>`},l=()=>i(o.size>0?[]:s.map(({key:u})=>u)),d=Ie("/my/league",Fo(t,o,e.choices)),h=r`
<div class="league-bar">
<button class="small" @click=${l}>${o.size>0?"Untick all":"Tick all"}</button>
<a class="button primary" href=${d}>
League table <small>${Za(t.matches.length,s.length,o.size)}</small>
</a>
</div>`,p=r`<p class="muted" role="status">No match was played between those dates.</p>`;return r`
<div class="dates">${Go(e,"from","From")}${Go(e,"to","To")}</div>
${s.length>0?Ko(e,"page",s,a):p}
${s.length+o.size>0?h:c}`}function Za(e,t,s){return s>0?s===1?"1 ticked match":`${s} ticked matches`:t===1?"This match":t===e?`All ${e} matches`:`These ${t} matches`}function Go(e,t,s){let n=o=>e.choose({[t]:o.target.value,page:""});return r`
<label class="field">${s}
<input type="date" max="9999-12-31" value=${e.choices.get(t)??""} @change=${n}>
</label>`}function tl(e,{games:t}){return r`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">Your own games</h2>
${Ko(e,"games-page",t,()=>c)}
</section>`}function Ko(e,t,s,n){let o=Math.ceil(s.length/Hs),i=parseInt(e.choices.get(t)??"")||1,a=Math.min(Math.max(i,1),o),l=s.slice((a-1)*Hs,a*Hs),d=p=>{var u;e.choose({[t]:p===1?"":String(p)}),e.app.announce(`Page ${p} of ${o}`),(u=document.getElementById(`${t}-title`))==null||u.focus()},h=r`
<div class="pager">
<button ?disabled=${a===1} @click=${()=>d(a-1)}>Newer</button>
<span>Page ${a} of ${o}</span>
<button ?disabled=${a===o} @click=${()=>d(a+1)}>Older</button>
</div>`;return r`
<ul class="lines">${l.map(p=>r`<li>${n(p)}${el(p)}</li>`)}</ul>
${o>1?h:c}`}function el({key:e,at:t,title:s,summary:n,outcome:o}){return r`
<a href="${Wt}/${e}" data-subject=${e}
@click=${()=>k.remember("last-opened",e)}>
<strong>${qt(t)}</strong>
<bdi>${o}</bdi>
<small class="muted">${s} · ${n}</small>
</a>`}var Ds="same-names",Yo=8;function Vo(e){let t=new U(e,()=>({type:"show_league",choice:Wo(t.choices),same_names:t.choices.has(Ds)}));return gt(t,{up:Ut(),title:()=>"League table",draw:s=>sl(t,s)})}function sl(e,{league:t,notes:s,buttons:n}){return r`
<p aria-live="polite">${t.summary}</p>
${s.map(G)}
${t.can_merge_names?nl(e):c}
${t.chart?il(t.chart):c}
${t.rows.length>0?ol(t):c}
${$t(e,n)}`}function nl(e){let t=e.choices.has(Ds);return r`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>{e.choose({[Ds]:t?"":"yes"}),e.refresh()}}>
<span>
Count people of one name as one
<small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
</span>
</label>`}function ol({headings:e,rows:t,legend:s,notices:n}){let o=t.map(i=>({...i,place:i.rank}));return r`
<div class="card">
${Pe("The table",e,o)}
<p class="help">${s.join(" ")}</p>
${n.map(i=>r`<p class="help">${i}</p>`)}
</div>`}function il({caption:e,width:t,height:s,left:n,right:o,bottom:i,levels:a,days:l,lines:d}){let h=a.map(({y:f,text:w})=>Yt`
<path class="grid" d="M${n} ${f}H${o}"/>
<text class="level" x=${n-Yo} y=${f}>${w}</text>`),p=l.map(({x:f,text:w})=>Yt`
<path class="grid" d="M${f} ${i}v${Yo}"/>
<text class="day" x=${f} y=${s}>${w}</text>`),u=d.map(({points:f,x:w,y:M},jt)=>Yt`
<g data-line=${jt+1}><polyline points="${f}"/><circle cx=${w} cy=${M} r="4"/></g>`),$=d.map(({name:f,rating:w},M)=>r`
<li>
<svg data-line=${M+1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
<bdi class="name">${f}</bdi> <span class="muted">${w}</span>
</li>`);return r`
<figure class="card chart">
<figcaption class="strong">${e}</figcaption>
<svg viewBox="0 0 ${t} ${s}" role="img" aria-label=${e}>${h}${p}${u}</svg>
<ul>${$}</ul>
</figure>`}function zo(e,t){let s=new U(e,()=>({type:"open_kept",key:t,round:Jo(s)}));return gt(s,{up:Ut(),title:n=>n?qt(n.line.at):"Your match",draw:n=>rl(s,n)})}function Jo({choices:e}){return Math.max(parseInt(e.get("round")??"")||1,1)}function rl(e,t){let{line:s,standings:n,notes:o,buttons:i}=t,a=()=>{e.giveWayTo(Ut().path),e.app.announce("It was deleted.")};return r`
<p>
<bdi class="strong">${s.outcome}</bdi>
<span class="help">${s.title} · ${s.summary}</span>
</p>
${o.map(G)}
${n?al(n):c}
${$t(e,i,a)}
${ll(e,t)}`}function al({headings:e,rows:t,caption:s}){return r`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">Standings</h2>
${Pe("Standings",e,t)}
${s?r`<p class="help">${s}</p>`:c}
</section>`}function ll(e,{round:t,rounds:s}){let{rules:n}=t;return r`
<section class="card" aria-labelledby="round-title" .style=${v(n)}>
${s>1?cl(e,s):c}
<h2 id="round-title" aria-live="polite">${t.title}</h2>
${dl(t)}
<div class="small-boards">${t.boards.map(o=>hl(e,n,o))}</div>
${D(n)}
</section>`}function cl(e,t){let s=Jo(e),n=Array.from({length:t},(l,d)=>d+1),o=l=>{n.includes(l)&&(e.choose({round:String(l)}),e.refresh())},i=l=>o(Number(l.target.value)),a=n.map(l=>r`<option value=${l} .selected=${l===s}>Round ${l}</option>`);return r`
<div class="pager">
<button data-harmless ?data-unready=${s===1} @click=${()=>o(s-1)}>Earlier</button>
<select aria-label="Round" @change=${i}>${a}</select>
<button data-harmless ?data-unready=${s===t} @click=${()=>o(s+1)}>Later</button>
</div>`}function dl({rules:e,code:t}){return t===null?c:r`
<div class="secret" role="group" aria-label="The code">
${g(e,[...t])}<span class="caption" aria-hidden="true">The code</span>
</div>`}function hl(e,t,{name:s,rows:n,solved:o,status:i,accuracy:a,review:l}){let d=h=>r`<button class="small" @click=${async()=>{let u=await e.press(h);u&&Uo(t,u[0].page)}}>${h.label}</button>`;return r`
<div class="small-board" role="group" aria-label=${s} ?data-solved=${o}>
<h3><bdi class="name">${s}</bdi></h3>
<p class="muted">${i}</p>
<ol class="rows small">${n.map((h,p)=>R(t,h,p+1))}</ol>
<div class="verdict"><strong>${a}</strong>${l?d(l):c}</div>
</div>`}function Xo(e,t,s){return t==="league"?Vo(e):s===void 0?jo(e):zo(e,s)}function Qo(e,t){var d;let s=(d=e.admission.visitor)==null?void 0:d.card,n=`told-of-results:${s}`,o=`${e.code} ${t.number}`;if(!s||(m.recall(n)??o)!==o)return c;m.remember(n,o);let i=()=>{m.remember(n,"answered"),e.app.redraw()},a=()=>{i(),ks(e)},l=!os(s);return r`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${l?"Save your card: it brings them back on any device.":c}
</p>
<div class="tools">
${l?r`<button @click=${a}>Save my card</button>`:c}
<button @click=${i}>${l?"Later":"OK"}</button>
</div>
</div>`}function Zo(e,t){var d;let{question:s,round:n}=t,o=Be(t),i=n!=null&&n.over?"":n==null?void 0:n.tally,a=r`<p ?data-my-turn=${s.kind==="guess"}>${s.status}</p>`,l=s.kind==="guess"&&((d=N(t))==null?void 0:d.rows.length)===0;return r`
<div class="dock" ?data-composing=${e.isComposing}>
${t.facts?ft(t.rules,t.facts):c}
${o?io(t):c}
${n&&o&&t.leaving?Qo(e,n):c}
${n!=null&&n.proposals.length?Ee(e,t,n):c}
<div class="messages" role="status">
${t.paused?r`<p class="paused">${t.paused}</p>`:c}
${n===null&&t.door.closed?r`<p class="muted">${t.door.closed}</p>`:c}
${n!=null&&n.just_solved?r`<p class="good">${n.just_solved}</p>`:c}
${i?r`<p class="muted" aria-live="off">${i}</p>`:c}
${s.kind==="code"?ul(e,s.label):c}
${s.status&&!t.paused?a:c}
${l?t.briefing.map(h=>r`<p class="muted">${h}</p>`):c}
${t.codes_left?r`<p class="muted">${t.codes_left}</p>`:c}
${pl(e)}
</div>
${to(e,t)}
</div>`}function Be(e){return e.round_result.length>0&&e.presentation===null}function ul({secretShown:e},t){return r`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${e?"Let nobody peek!":"Tap Show to see them."}</p>`}function pl({notice:e}){return e?r`<p class="notice ${e.tone}">${e.text}</p>`:c}var ml=6,fl=3,gl=4;function ti(e,t,s){let n=s.boards.filter(({seat:i})=>{var a;return i===((a=s.reveal)==null?void 0:a.seat)}),o=s.boards.filter(i=>!n.includes(i));return r`
${ue(e,s)}
<section class="board" data-measured aria-label="Boards">
${ke(e,t,s)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board">
${[...n,...o].map(i=>$l(e,t,s,i))}
</div>
</section>`}function $l(e,t,{boards:s,reveal:n},o){let i=s.length>gl?fl:ml,a=Nt(t,o,i);(n==null?void 0:n.seat)===o.seat&&(a=Nt(t,{...o,rows:n.rows,rows_left_out:0},n.rows.length));let l=ye(t,o);return r`
<div class="small-board" ?data-solved=${o.solved} ?data-clickable=${l}
@click=${l?()=>e.send({...l.command,passing:!0}):void 0}>
<h2><bdi class="name">${o.name}</bdi> ${lt(e,o)}</h2>
${z(o)}
${a}
</div>`}var wl=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]),ei=/^[A-Z0-9]$/,bl=/^(?:Key|Digit)(.)$/;function si(e,t){var l;let s=t.target,n=t.ctrlKey||t.metaKey||t.altKey,o=document.querySelector("dialog[open]")!==null;if(e.view===null||o||n||s.closest("input"))return;let i=yl(e.view.rules,t),a=ve(e.view).find(({action:d})=>d.word===wl.get(t.key));if(a)_e(e,a);else if(t.key==="Enter"&&!s.closest("button, a"))(l=document.querySelector("[data-enter]"))==null||l.click();else if(e.isComposing&&t.key==="Backspace")e.edit(d=>d.takeBackLast());else if(e.isComposing&&oi(e.view.rules,i))e.edit(d=>d.place(i));else if(e.isComposing&&ei.test(i))e.notify({text:`There is no peg "${i}". Choose one of those below.`,tone:"bad"});else return;t.preventDefault(),s.blur()}function ni(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function yl(e,{key:t,code:s}){var o;let n=t.toUpperCase();return oi(e,n)||ei.test(n)?n:((o=bl.exec(s))==null?void 0:o[1])??n}function oi(e,t){return e.symbols.some(s=>s.symbol===t)}var vl=3;function ii(e,t){let s=t.boards.filter(l=>!l.is_mine&&l.seat!==t.featured);if(s.length===0||t.code.state==="typing")return c;let n=l=>{var d,h;return((h=(d=x(l.rows))==null?void 0:d.clue)==null?void 0:h.exact)??0},o=s.sort((l,d)=>n(d)-n(l)||A(l)-A(d)).slice(0,vl),i=e.top_only?0:s.length-o.length+t.boards_left_out,a=o.map(l=>r`
<span class="rival" ?data-solved=${l.solved}>
<bdi class="name">${l.name}</bdi>
<span class="muted">
${e.solo?l.status.text:A(l)}
</span>
${it(e.rules,l)}
</span>`);return r`
<div class="rival-strip" aria-hidden=${!e.solo}>
${a}${i>0?r`<span class="muted">+${i}</span>`:c}
</div>`}var ri=5;function Fs(){let e=document.querySelectorAll(".board > .rows > .row"),t=[...e].filter(o=>o.matches(".played, .sent, .current")),s=x(t)??e.item(0),n=s==null?void 0:s.parentElement;if(s&&n){let o=s.getBoundingClientRect(),i=n.getBoundingClientRect(),a=Math.max(0,o.bottom+ri-i.bottom),l=Math.max(0,i.top-o.top+ri);n.scrollTop+=a-l}}function ai(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}function li(){var e;(e=document.querySelector(".row[data-cited]"))==null||e.scrollIntoView({block:"nearest"})}function Ws(e,t,s,n){let o=()=>e.show(null);return r`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${o} @click=${a=>{a.target===a.currentTarget&&o()}}>
<div class="sheet-head">
<h2 id="${t}-title">${s}</h2>
<button @click=${o}>Close</button>
</div>
<div class="sheet-body">${n}</div>
</dialog>`}function qs(e,t){let s=document.getElementById(e);t&&!s.open?Vt(s):!t&&s.open&&s.close()}function ci(e,t){var n;let s=r`<button @click=${()=>Ae(e)}>Show the QR code</button>`;return r`
<section class="waiting" tabindex="0" aria-label="Waiting room">
<div class="card welcome" ?data-with-qr=${(n=e.invitation)==null?void 0:n.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${e.invitation?Dt(e.invitation):s}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${Ce(e,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(o=>r`<p>${o}</p>`)}
${D(t.rules)}
<button @click=${()=>vs(e)}>How to play</button>
</div>
</section>`}var kl=7,Sl=3,Us=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)");function di(e,t){let s=new ht(e,t,{isBigScreen:!1}),n=new C;n.add(window,"keydown",h=>si(s,h)),n.add(window,"resize",Fs),n.add(Us,"change",()=>e.redraw());let o=Gt(Fs),i=Gt(ai),a=Gt(li),l=Gt(h=>e.announce(h)),d=Gt(()=>eo(s));return{draw:()=>s.view?_l(s,s.view):he(s.admission),settle(){let{view:h,draft:p,notice:u,panelShown:$}=s;if(h===null){l("");return}h.leaving&&_t(),qs("menu",s.sheet===pt),qs("sheet",s.sheet!==null&&s.sheet!==pt);let f=N(h),w=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,M=[h.presentation,h.focus,h.question,p,u,$];o(JSON.stringify([f==null?void 0:f.rows.length,w,M])),a(JSON.stringify([f==null?void 0:f.cited_rows,u])),i(JSON.stringify([h.chat,$])),l(Te(h)),h.is_owner&&h.round===null&&d(h.room)},close(){n.removeAll(),s.close()}}}function _l(e,t){var d,h;let s=!t.solo&&(e.panelShown||Us.matches),{round:n,presentation:o}=t,i=N(t),a=!o&&!i&&((n==null?void 0:n.boards.length)??0)>=kl,l=Be(t)||((i==null?void 0:i.rows.length)??0)>=Sl;return r`
<div class="room" ?data-crowd=${a} ?data-solo=${t.solo} ?data-panel-shown=${e.panelShown}
.style=${v(t.rules)} @mousedown=${ni}
?data-asks-first=${t.leaving} @cancel=${()=>Ss(e,t)}>
${oo(e,t)}
<main ?data-covering=${e.panelShown&&!Us.matches}
@cancel=${()=>e.togglePanel()}>
<div class="play" ?data-presenting=${o} ?data-needs-height=${l}
?data-facts=${t.facts??(o==null?void 0:o.facts)}
?data-podium=${t.podium&&Be(t)}>
${xl(e,t)}
${Zo(e,t)}
</div>
${s?ro(e,t):c}
</main>
${Ws(e,"menu",pt.title,no(e,t))}
${Ws(e,"sheet",((d=e.sheet)==null?void 0:d.title)??"",(h=e.sheet)==null?void 0:h.draw())}
</div>`}function xl(e,t){let{round:s,presentation:n}=t;if(s===null)return ci(e,t);if(n)return ko(n);let o=N(t);if(o===void 0)return ti(e,t,s);let i=!o.is_mine&&s.code.state!=="typing",a=r`
<h2 class="board-title">
<bdi>${s.featured_title}</bdi> ${Rt(o.status,e.now)}
</h2>`;return r`
${i?a:ii(t,s)}
${Un(e,t,s,o)}
${D(t.rules)}`}function Gt(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var Gs=/^#card=/i,hi=document.getElementById("app"),Al=document.getElementById("announcer"),He=class{shownPath=location.pathname;#t=null;#e=location.pathname;async route(){var s;let t=location.pathname;this.shownPath=t,(s=this.#t)==null||s.close(),this.#t=null,P(null,hi),this.announce(""),Gs.test(location.hash)&&await Tl(),t===location.pathname&&this.#t===null&&(this.#t=Cl(this,t),this.redraw())}go(t){history.pushState(null,"",t),this.route()}redraw(){var t,s;this.#t&&(P(this.#t.draw(),hi),Ne(),(s=(t=this.#t).settle)==null||s.call(t))}announce(t){P(t,Al)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function Tl(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),E("take",{link:e})}function Cl(e,t){let[s,n,o]=t.split("/").filter(a=>a!==""),i=s==="my"&&n!==void 0;return document.documentElement.classList.toggle("showing-results",i),s===void 0?Io(e):i?Xo(e,n,o):(n==null?void 0:n.toLowerCase())==="watch"?To(e,s.toUpperCase()):di(e,s.toUpperCase())}function El(){let e=new He;Ol(),Hn(),addEventListener("resize",Ne),addEventListener("popstate",()=>{(Gs.test(location.hash)||an(e.shownPath))&&e.route()}),addEventListener("click",t=>Rl(e,t)),e.route()}function Ol(){var t;let e={name:"--scheme",syntax:"<color>",inherits:!0,initialValue:"white"};(t=CSS.registerProperty)==null||t.call(CSS,e)}function Rl(e,t){let s=t.target.closest("a[href^='/']:not([target])"),n=t.ctrlKey||t.metaKey||t.shiftKey;s instanceof HTMLAnchorElement&&!n&&(t.preventDefault(),e.go(s.pathname+s.search))}return $i(Nl);})();
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
