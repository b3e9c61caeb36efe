"use strict";var mastermind=(()=>{var We=Object.defineProperty;var pi=Object.getOwnPropertyDescriptor;var mi=Object.getOwnPropertyNames;var fi=Object.prototype.hasOwnProperty;var gi=(e,t)=>{for(var s in t)We(e,s,{get:t[s],enumerable:!0})},$i=(e,t,s,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of mi(t))!fi.call(e,o)&&o!==s&&We(e,o,{get:()=>t[o],enumerable:!(n=pi(t,o))||n.enumerable});return e};var bi=e=>$i(We({},"__esModule",{value:!0}),e);var Il={};gi(Il,{start:()=>Nl});var ze=globalThis,Js=e=>e,Kt=ze.trustedTypes,Xs=Kt?Kt.createPolicy("lit-html",{createHTML:e=>e}):void 0,nn="$lit$",I=`lit$${Math.random().toFixed(9).slice(2)}$`,on="?"+I,wi=`<${on}>`,V=document,yt=()=>V.createComment(""),vt=e=>e===null||typeof e!="object"&&typeof e!="function",Je=Array.isArray,yi=e=>Je(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",qe=`[ 	
\f\r]`,wt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Qs=/-->/g,Zs=/>/g,K=RegExp(`>|${qe}(?:([^\\s"'>=/]+)(${qe}*=${qe}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),tn=/'/g,en=/"/g,an=/^(?:script|style|textarea|title)$/i,Xe=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),a=Xe(1),Yt=Xe(2),Bl=Xe(3),kt=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),sn=new WeakMap,Y=V.createTreeWalker(V,129);function rn(e,t){if(!Je(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Xs!==void 0?Xs.createHTML(t):t}var vi=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",r=wt;for(let l=0;l<s;l++){let d=e[l],h,u,p=-1,$=0;for(;$<d.length&&(r.lastIndex=$,u=r.exec(d),u!==null);)$=r.lastIndex,r===wt?u[1]==="!--"?r=Qs:u[1]!==void 0?r=Zs:u[2]!==void 0?(an.test(u[2])&&(o=RegExp("</"+u[2],"g")),r=K):u[3]!==void 0&&(r=K):r===K?u[0]===">"?(r=o??wt,p=-1):u[1]===void 0?p=-2:(p=r.lastIndex-u[2].length,h=u[1],r=u[3]===void 0?K:u[3]==='"'?en:tn):r===en||r===tn?r=K:r===Qs||r===Zs?r=wt:(r=K,o=void 0);let f=r===K&&e[l+1].startsWith("/>")?" ":"";i+=r===wt?d+wi:p>=0?(n.push(h),d.slice(0,p)+nn+d.slice(p)+I+f):d+I+(p===-2?l:f)}return[rn(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},St=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,r=0,l=t.length-1,d=this.parts,[h,u]=vi(t,s);if(this.el=e.createElement(h,n),Y.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=Y.nextNode())!==null&&d.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(nn)){let $=u[r++],f=o.getAttribute(p).split(I),b=/([.?@])?(.*)/.exec($);d.push({type:1,index:i,name:b[2],strings:f,ctor:b[1]==="."?je:b[1]==="?"?Ke:b[1]==="@"?Ye:et}),o.removeAttribute(p)}else p.startsWith(I)&&(d.push({type:6,index:i}),o.removeAttribute(p));if(an.test(o.tagName)){let p=o.textContent.split(I),$=p.length-1;if($>0){o.textContent=Kt?Kt.emptyScript:"";for(let f=0;f<$;f++)o.append(p[f],yt()),Y.nextNode(),d.push({type:2,index:++i});o.append(p[$],yt())}}}else if(o.nodeType===8)if(o.data===on)d.push({type:2,index:i});else{let p=-1;for(;(p=o.data.indexOf(I,p+1))!==-1;)d.push({type:7,index:i}),p+=I.length-1}i++}}static createElement(t,s){let n=V.createElement("template");return n.innerHTML=t,n}};function tt(e,t,s=e,n){var r,l;if(t===kt)return t;let o=n!==void 0?(r=s._$Co)==null?void 0:r[n]:s._$Cl,i=vt(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=tt(e,o._$AS(e,t.values),o,n)),t}var Ge=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??V).importNode(s,!0);Y.currentNode=o;let i=Y.nextNode(),r=0,l=0,d=n[0];for(;d!==void 0;){if(r===d.index){let h;d.type===2?h=new _t(i,i.nextSibling,this,t):d.type===1?h=new d.ctor(i,d.name,d.strings,this,t):d.type===6&&(h=new Ve(i,this,t)),this._$AV.push(h),d=n[++l]}r!==(d==null?void 0:d.index)&&(i=Y.nextNode(),r++)}return Y.currentNode=V,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},_t=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=tt(this,t,s),vt(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==kt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):yi(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&vt(this._$AH)?this._$AA.nextSibling.data=t:this.T(V.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=St.createElement(rn(n.h,n.h[0]),this.options)),n);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let r=new Ge(o,this),l=r.u(this.options);r.p(s),this.T(l),this._$AH=r}}_$AC(t){let s=sn.get(t.strings);return s===void 0&&sn.set(t.strings,s=new St(t)),s}k(t){Je(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(yt()),this.O(yt()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=Js(t).nextSibling;Js(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},et=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=c}_$AI(t,s=this,n,o){let i=this.strings,r=!1;if(i===void 0)t=tt(this,t,s,0),r=!vt(t)||t!==this._$AH&&t!==kt,r&&(this._$AH=t);else{let l=t,d,h;for(t=i[0],d=0;d<i.length-1;d++)h=tt(this,l[n+d],s,d),h===kt&&(h=this._$AH[d]),r||=!vt(h)||h!==this._$AH[d],h===c?t=c:t!==c&&(t+=(h??"")+i[d+1]),this._$AH[d]=h}r&&!o&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},je=class extends et{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},Ke=class extends et{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},Ye=class extends et{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=tt(this,t,s,0)??c)===kt)return;let n=this._$AH,o=t===c&&n!==c||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==c&&(n===c||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Ve=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){tt(this,t)}};var Ue=ze.litHtmlPolyfillSupport;Ue==null||Ue(St,_t),(ze.litHtmlVersions??=[]).push("3.3.3");var ln=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new _t(t.insertBefore(yt(),i),i,void 0,s??{})}return o._$AI(e),o};var C=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};var Qe="sheet";function xt(){history.state!==Qe&&history.pushState(Qe,"")}function Vt(e){xt(),e.showModal()}function cn(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Qe&&history.back(),!1)}var zt="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",dn=new RegExp(zt,"u"),ki=`${zt}+(?:[ \u200C\u200D]${zt}+)*`,Si="\u2068$&\u2069",_i=["view","page","remark","error","kept_list","kept_match","league"],Ze=new Set;function hn(e){let t=JSON.parse(e);if(pn(t),dn.test(e)&&_i.includes(t.type)){let s=[...Ze].filter(n=>dn.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${xi(n)}(?! ?${zt})`);mn(t,new RegExp([...s,ki].join("|"),"gu"))}return t}function un(e){return Ze.has(e.replace(/[\u2068\u2069]/g,""))}function pn(e){for(let[t,s]of Object.entries(e))fn(e,t)&&typeof s=="string"?Ze.add(s):s&&typeof s=="object"&&pn(s)}function mn(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",i=s==="text"&&"speaker"in e;o||i||fn(e,s)||(typeof n=="string"?e[s]=n.replace(t,Si):n&&typeof n=="object"&&mn(n,t))}}function fn(e,t){return t==="name"&&"seat"in e}function xi(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var gn=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",Jt=new WeakSet,ts=new WeakMap,At=new MutationObserver($n);function P(e,t){At.observe(t,{subtree:!0,childList:!0,characterData:!0}),$n(At.takeRecords()),ln(e,t);let s=At.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(bn),At.takeRecords(),Ai(t)}function Ai(e){for(let t of e.querySelectorAll(gn))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(gn)&&!un(t.textContent??"");t.translate!==s&&(t.translate=s)}}function $n(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let r=t.get(s)??[...s.childNodes],l=n?r.indexOf(n)+1:0;r.splice(l,o.length,...i),t.set(s,r)}t.forEach((s,n)=>Ti(n,s)),At.takeRecords()}function Ti(e,t){for(let n of e.childNodes)t.includes(n)||Jt.add(n);let s=e.firstChild;for(let n of t.filter(o=>!Jt.has(o)))n instanceof Text&&n.parentNode===null?(ts.set(n,n.data||(ts.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>Jt.has(n)&&n.parentNode!==e)&&bn(e)}function bn(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])Jt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=ts.get(t)??"")}var L=class{#t=document.createElement("dialog");#e="";constructor(){let t=this.#t;this.closed=new Promise(s=>t.addEventListener("close",s)),t.addEventListener("close",()=>t.remove()),t.addEventListener("click",s=>{s.target===t&&this.close()}),document.body.append(t),Vt(t)}show(t,s){let n=a`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
${s}`;this.#t.setAttribute("aria-label",t),P(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var Ci=3;function y(e){if(e.failures===0)return c;let t=a`
<small>
Check that you are on the host's Wi-Fi, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return a`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=Ci?t:c}
</div>`}var es="mastermind:",Xt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(es+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(es+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(es)))t.removeItem(s)}catch{}}},m=new Xt(()=>localStorage),k=new Xt(()=>sessionStorage);function Tt(){return m.recall("cards")??{}}function z(e){return Tt()[e]}function wn(e){return Object.keys(Tt()).some(t=>t!==e)}function Qt({server:e="",card:t}){m.remember("cards",{[e]:t,...Tt()})}function ss(e){let{[e]:t,...s}=Tt();t&&(m.remember("refused-cards",[...Zt(),t]),m.remember("cards",s))}function Zt(){return m.recall("refused-cards")??[]}async function yn(e,t){let s=await e.request({...t,card:z(e.server)});return(s==null?void 0:s.code)!=="bad_card"?s:(ss(e.server),e.request(t))}function ns(){m.forgetAll(),k.forgetAll()}function vn(e,t){let s=Tt(),n=Zt();s[e]&&ns(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",n)}function Ct(e){return[m.recall(`pass:${e}`)??[]].flat()}function te(e,t){let s=Ct(e),n=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==n);m.remember(`pass:${e}`,[...o,{...n,...t}])}function kn(e,t){let s=Ct(e).filter(n=>n.card!==t);m.remember(`pass:${e}`,s)}function Sn(e){return k.recall(`visit:${e}`)??{}}function st(e,t){k.remember(`visit:${e}`,t)}function ee({room:e,token:t,card:s,server:n}){Qt({server:n,card:s}),te(e,{token:t,card:s,server:n}),st(e,{card:s,seated:!0}),m.remember("last-room",e)}function se(){let e=m.recall("last-room");return Ct(e).some(({token:t})=>t)?String(e):null}var nt=["view"],os=100,_n=[250,500,1e3,2e3,3e3],Ei=5e3,Oi=1e3,Ri=4e3,Ni=4e3,Li=4096,Mi={code:"too_long",message:"That is too long to send. Shorten it."},Ii=1012,Pi=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),S={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},B=class{failures=0;server="";#t=null;#e=new Map;#s=0;#o=null;#n=0;#a=new C;#r;constructor(t){this.#r=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#c()};this.#a.add(document,"visibilitychange",t),this.#a.add(window,"online",t),this.#a.add(window,"pagehide",()=>this.#b()),this.#a.add(window,"pageshow",s=>{s.persisted&&this.#l(os)}),this.#l(os)}stop(){this.#a.removeAll(),this.#b()}get isOpen(){var t;return this.#o!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#o}}request(t){return this.isOpen?this.#i(t):Promise.resolve(S)}#i(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>Li?Promise.resolve(Mi):((o=this.#t)==null||o.send(n),new Promise(i=>this.#e.set(s,i)))}#l(t){this.#b(),this.#g(t,()=>this.#d())}#c(){let t=this.#w();setTimeout(()=>t==null?void 0:t.close(),Oi),this.#l(os)}#d(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#h(s),s.onmessage=n=>this.#p(hn(n.data)),s.onclose=n=>this.#$(n.code),this.#t=s,this.#g(Ei,()=>this.#f())}async#h(t){this.#m();let s=await this.#i({type:"hello"});t===this.#t&&(s?this.#f():this.#r.opened())}#p(t){this.failures=0,this.#m(),t.type==="done"?this.#u(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#u(t.id,t):t.type==="server"?(this.#o=t,this.server=t.server):t.type!=="pong"&&this.#r.received(t)}#u(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#m(){this.#g(Ri,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#g(Ni,()=>this.#f())})}#$(t){var n,o;let s=Pi.get(t);s?(this.stop(),(o=(n=this.#r).dismissed)==null||o.call(n,s)):t===Ii?this.#l(0):this.#f()}#f(){let t=_n[Math.min(this.failures,_n.length-1)];this.failures+=1,this.#l(t*(.5+Math.random()/2)),this.#r.failed()}#b(){var t;(t=this.#w())==null||t.close()}#w(){let t=this.#t;this.#t=null,this.#o=null,clearTimeout(this.#n),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#u(s,S);return t}#g(t,s){clearTimeout(this.#n),this.#n=setTimeout(s,t)}};var ot=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new B({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:z(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,this.connection.request({...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=n,n}};function ne(e){m.remember("saved-card",e)}function is(e){return m.recall("saved-card")===e}function oe(e,t){return is(e)?c:a`
<div class="card reminder" role="note">
<p>
<strong>Save your card, to keep your results.</strong>
This browser forgets it when the game's address changes.
</p>
<button @click=${t}>Save my card</button>
</div>`}var ie=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new ot({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#n(t),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||se()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&vn(s.server,t.card),this.typed&&ne(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;ns(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;if(((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),this.card!==void 0){let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},this.card);this.mine=s[0]??this.mine,this.problem=(n==null?void 0:n.message)??""}this.#t!==void 0&&await this.#o(this.#t),this.#e.redraw()}async#o(t){await this.#n(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#n(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function it(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var as=4;function ae(e,t){if(e.length===0)return c;let s="";e.forEach((o,i)=>{for(let r of o.matchAll(/1+/g)){let l=r[0].length;s+=`M${r.index+as} ${i+as}h${l}v1h-${l}z`}});let n=e.length+2*as;return a`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var xn="My Mastermind card",An=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function rs({card:e,qr:t}){let s=e.split("-").map(n=>a`<span>${n}</span> `);return a`
<div class="card-face">
<p class="code">${s}</p>
${ae(t,"QR code of your card")}
</div>`}function Tn({card:e,link:t}){let s=[xn,"",e,"",...An,"",t??"",""].join(`
`);it({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function Cn(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=An.map(i=>a`<p>${i}</p>`);P(a`<h1>${xn}</h1>${rs(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var Bi={mine:{title:"My card",draw:Hi},type:{title:"I have a card",draw:qi},take:{title:"Use this card?",draw:Ui},forget:{title:"Not you?",draw:Gi}},ls=a`<p class="muted" role="status">Asking the server…</p>`;async function E(e,t={}){let s=new L,n=()=>{let{title:i,draw:r}=Bi[o.step],l=a`
<div class="sheet-body my-card">
${y(o.asker.connection)}
${r(o,s)}
</div>`;s.show(i,l)},o=new ie(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function Hi(e,t){let s=a`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return a`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?Fi(e,e.mine,t):Di(e)}
${e.options.inRoom?c:s}
${Wi()}`}function Di({asker:e,card:t,problem:s}){return s?a`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?a`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:ls}function Fi(e,t,s){let n=i=>()=>{ne(t.card),i()},o=a`
${rs(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return a`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:c}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>Cn(t,s.closed))}>Print it</button>
<button @click=${n(()=>Tn(t))}>Save it as a file</button>
</div>`}function Wi(){let e=Zt();return e.length===0?c:a`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>a`<li class="address">${t}</li>`)}</ul>
</details>`}function qi(e){return a`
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
${e.mistake?a`<p class="bad" role="alert">${e.mistake}</p>`:c}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function Ui(e,t){if(e.offered===null)return ls;let s=a`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${En(e)}`;return a`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function Gi(e,t){let{asker:s,card:n,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!n)&&s.connection.failures===0)return ls;let l=a`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return a`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${En(e)}
${s.server!==null&&wn(s.server)?l:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function En(e){return e.mayHaveResults?e.mine===null?a`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:a`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:c}function x(e){return e[e.length-1]}function H(e,t){let s=(t==null?void 0:t.exact)??0,n=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return a`
<span class="keys counted" aria-hidden="true">
${s}<span class="key exact"></span>${n}<span class="key partial"></span>
</span>`;let o=Array(e.pegs).fill("hole");return o.fill("exact",0,s).fill("partial",s,s+n),a`
<span class="keys" aria-hidden="true">
${o.map(i=>a`<span class="key ${i}"></span>`)}
</span>`}function at(e,t){let s=x(t.rows);return s===void 0?c:a`${H(e,s.clue)}<span class="unseen">${rt(s)}</span>`}function rt(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function On(e){var o,i;let n=((((o=e.clue)==null?void 0:o.text)??rt(e)).match(/[^,]+,?/g)??[]).map(r=>a`<span class="phrase">${r.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?a`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function D(e){if(e.by_place)return a`
<p class="legend">
${Et("mark exact","Tick:",e.exact_meaning)}
${Et("mark partial","Arrows:",e.partial_meaning)}
${Et("mark miss","Dash:",e.miss_meaning)}
</p>`;let t=a`<span><strong>${e.miss_mark}:</strong>${e.miss_meaning}</span>`;return a`
<p class="legend">
${Et("key exact","Black:",e.exact_meaning)}
${Et("key partial","White:",e.partial_meaning)}
${e.miss_mark?t:c}
</p>`}function Et(e,t,s){return a`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function re(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}var F="?",W="",ji=new Map([["x","exact"],["o","partial"],["-","miss"]]);function w(e,t,{held:s=!1,mark:n="",onClick:o}={}){let i=/[A-Z]/.test(t)&&O(e,t)===t,r=ji.get(n),l=r?a`<span class="mark ${r}"></span>`:c;return a`<span class="peg" data-symbol=${t} ?data-letter=${i} ?data-held=${s}
?data-clickable=${o} @click=${o}>${t}${l}</span>`}function O(e,t){var s;return t===W?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===F?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function g(e,t,s=n=>w(e,n)){let n=t.map(o=>O(e,o)).join(", ");return a`<span class="pegs" role="img" aria-label=${n}>${t.map(s)}</span>`}function Ot(e,{code:t}){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?F:W)}function v(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var le={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},Rn="RYBG",Ki=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:Rn,exact:4,partial:0}}];function cs(e){let t=new L,s=()=>{t.close(),e==null||e()},n=a`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${v(le)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${g(le,[...Rn])}</div>
</section>
${Ki.map(Yi)}
${e?a`<button @click=${s}>This game's rules</button>`:c}
</div>`;t.show("How to play",n)}function Yi({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return a`
<section>
<div class="picture">
${g(le,[...t])}
${H(le,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function ce(){return a`<button @click=${()=>cs()}>How to play</button>`}function lt(){let e=[..."RYBG"].map(t=>a`<span class="peg" data-symbol=${t}>${t}</span>`);return a`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}function de(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}function he(e){return a`
<div class="outside">
<header>${lt()}</header>
<main class="card">${Vi(e)}</main>
</div>`}function Vi(e){return e.stage==="shut out"?sa(e):e.stage==="door"?Ji(e):e.stage==="who"?ea(e):a`
<h1>Room <span class="code">${e.code}</span></h1>
<p class="muted">Connecting…</p>
${y(e.connection)}`}function zi(e){let t=a`<span translate="no" dir="auto">${e.owner}</span>`;return a`<p class="muted">${t} · ${de(e)}</p>`}function Ji(e){let{listing:t,visitor:s}=e;return a`
<h1>Room <span class="code">${e.code}</span></h1>
${t?zi(t):c}
${y(e.connection)}
${s==null?void 0:s.seats.map(n=>Xi(e,n))}
${s!=null&&s.isCardSeated?a`<h2>Or are you someone else?</h2>`:c}
${Qi(e)}
${s?ta(e,s):c}
${ce()}
<a class="quiet" href="/">See the open rooms</a>`}function Xi(e,t){return a`
<button class="primary" ?disabled=${e.isKnocking} @click=${()=>e.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function Qi(e){let{listing:t,refusal:s,visitor:n,isKnocking:o}=e,i=n==null?void 0:n.isCardSeated,r=(t==null?void 0:t.password)??!0,l=s!==null&&(t!==null||s.code!=="password_required"),d=a`
<label class="field">Name
<input name="name" required ?autofocus=${!i} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${e.name}>
</label>`,h=a`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${e.password}>
</label>`,u=a`
<button class=${i?"":"primary"} name="play" ?disabled=${o}>Play</button>`;return a`
<form class="stack" @submit=${p=>Zi(e,p)}>
${n?d:c}
${r?h:c}
${l?a`<p class="bad" role="alert">${s.message}</p>`:c}
${n?u:c}
<button name="watch" formnovalidate ?disabled=${o}>Watch</button>
</form>`}function Zi(e,t){var n;t.preventDefault();let s=new FormData(t.target);e.answer({name:String(s.get("name")??"").trim(),password:String(s.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function ta(e,t){let s=o=>E(o,{onChange:()=>e.changePerson()}),n=!!(t.card||t.name);return a`
<div class="tools">
<button @click=${()=>s("type")}>I have a card</button>
${n?a`<button @click=${()=>s("forget")}>Not me</button>`:c}
</div>`}function ea(e){var n;let t=a`<bdi translate="no">${(n=e.visitor)==null?void 0:n.name}</bdi>`,s=a`<bdi translate="no">${e.name}</bdi>`;return a`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${y(e.connection)}
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!1)}>
<span>Yes, but call me ${s}</span>
</button>
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>e.returnToDoor()}>Back</button>`}function sa(e){let{title:t,text:s,retry:n}=na(e),o=a`
<button class="primary" @click=${()=>e.tryAgain()}>${n}</button>`;return a`
<h1>${t}</h1>
<p role="alert">${s}</p>
${n?o:c}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function na({code:e,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${e} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${e}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${e} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${e}.`};default:return{title:`Cannot enter room ${e}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}var Nn=10;function Rt({text:e,tone:t,ticking:s,deadline:n},o){if(n===null)return a`<span class="status ${t}">${e}</span>`;let[i,r]=s.split("{time}"),l=a`<span class="time">${ds(n-o)}</span>`;return a`<span class="status ${t}">${i}${l}${r}</span>`}function ct({connection:e,now:t},{status:s}){return Rt(e.failures>0?{...s,deadline:null}:s,t)}function J({name:e,closeness:t}){if(t===null)return c;let{share:s,text:n,brief:o}=t;return a`
<div class="closeness" role="meter" aria-label="How close ${e} is" aria-valuetext=${n}
aria-valuenow=${Math.round(s*100)}>
<span class="track"><span class="fill" .style=${`--share: ${s}`}></span></span>
<span class="left">${o}</span>
</div>`}function ue({connection:e,now:t},{clock:s}){if(s===null||e.failures>0)return c;let{label:n,deadline:o,since:i,stopped_at:r}=s,l=r??0;return o!==null?l=o-t:i!==null&&(l=Math.floor(t-i)),a`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&l<=Nn}>
<bdi>${n}</bdi> <strong>${ds(l)}</strong>
</div>`}function Ln(e,t){return e===null?c:a`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${e-t<=Nn}>${ds(e-t)}</span>`}function ds(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var pe=5;function R(e,t,s,{isCited:n,isDiscussed:o,onPegClick:i}={}){var h;let r=Array(e.pegs).fill(t.clue?F:W),l=((h=t.clue)==null?void 0:h.places)??"",d=(u,p)=>w(e,u,{mark:l[p],onClick:i?()=>i(p,u):void 0});return a`
<li class="row played" ?data-cited=${n} ?data-discussed=${o}>
<span class="turn">${s}</span>
${g(e,t.code?[...t.code]:r,d)}
${l?c:H(e,t.clue)}
<span class="words">
${l?a`<span class="unseen">${rt(t)}</span>`:On(t)}
${t.note?a`<bdi class="note">${t.note}</bdi>`:c}
</span>
</li>`}function X(e,t){return a`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${g(e,Array(e.pegs).fill(W))}
${me(e)}
</li>`}function me(e){return e.by_place?c:H(e,null)}function Nt({rules:e,round:t},s,n){let o=s.rows.slice(-n),i=A(s)-o.length+1,r=o.map(($,f)=>R(e,$,i+f)),l=s.rows.length>0?dt(s):t==null?void 0:t.boards.some(dt);for(;!s.finished&&r.length<Math.min(n,e.guesses);)r.push(X(l?re(e):e,i+r.length));let d=i-1,h=`${d} earlier ${d===1?"row":"rows"} not shown`,u=s.finished||r.length>=e.guesses,p=a`<p class="shortened">${r.length} of ${e.guesses} rows shown</p>`;return a`
${d>0?a`<p class="shortened">${h}</p>`:c}
<ol class="rows small" ?data-clues-only=${l}>${r}</ol>
${d>0||u?c:p}`}function A(e){return e.rows_left_out+e.rows.length}function dt({rows:e}){return e.some(t=>t.clue&&!t.code)}function ht({team:e}){return e.length>0}var ps="button, a, label, summary, [data-clickable]",Q=null,In=0,ms=new Set,fe=new Map,Lt=!1,Mn=0;function Z(e){let t=ge();e();for(let{control:s,meaning:n,box:o}of ge()){let i=t.filter(l=>Mt(l.box,o)),r=i.some(l=>l.meaning===n&&Mt(l.box,la(o)));i.length>0&&!r&&!$e(s)&&oa(s)}It()}function oa(e){let t=()=>{fe.delete(e),It()};clearTimeout(fe.get(e)),fe.set(e,setTimeout(t,600))}function ia(e){if(aa(e)){Dn(e);return}let t=Hn(e);(!hs(e)||t&&$e(t))&&(Lt=!1);let s=hs(e)&&t?t.getBoundingClientRect():fs(e,16),n=ge().filter(o=>Mt(o.box,s)).filter(o=>o.control!==t||$e(t)).map(o=>o.meaning);us(),Q={box:s,awake:n},In=setTimeout(us,600),It()}function aa(e){if(e.target instanceof HTMLDialogElement)return Q!==null&&Mt(Q.box,fs(e,0));let t=Hn(e);return t!==null&&Bn(t)&&!(hs(e)&&$e(t))}function hs(e){return e.detail===0}function ra(e){e.key==="Enter"?e.repeat||Lt?Dn(e):(Lt=!0,clearTimeout(Mn),Mn=setTimeout(()=>Lt=!1,600)):e.key!==" "&&Pn()}function Pn(){Lt=!1,us()}function us(){clearTimeout(In),Q=null,ms.clear(),It()}function It(){if(Q)for(let{control:e,meaning:t,box:s}of ge())Mt(s,Q.box)&&!Q.awake.includes(t)&&ms.add(e);for(let e of document.querySelectorAll(`${ps}, [aria-disabled]`))Bn(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function ge(){return[...(document.querySelector("dialog[open]")??document).querySelectorAll(ps)].map(s=>{let{action:n,subject:o}=s.dataset,i=n||o?`${n} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function Bn(e){return ms.has(e)||fe.has(e)}function $e(e){return e.matches("[data-harmless], label")}function Hn({target:e}){return e instanceof Element?e.closest(ps):null}function Dn(e){e.preventDefault(),e.stopImmediatePropagation()}function fs({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function la({left:e,top:t,right:s,bottom:n}){return fs({x:(e+s)/2,y:(t+n)/2},0)}function Mt(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Fn(){addEventListener("click",ia,{capture:!0}),addEventListener("keydown",ra,{capture:!0}),addEventListener("input",Pn,{capture:!0}),new MutationObserver(It).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var Pt=class{pass={};seats=[];#t;#e;constructor(t,s){this.#t=t,this.#e=s}get card(){return this.pass.card??this.#s}get cards(){let t=[this.#s,...this.#o.map(({card:s})=>s)];return[...new Set(t.flatMap(s=>s??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:s})=>s&&!t.includes(s))}get name(){return(this.card===this.#s?m.recall("name"):this.pass.name)??""}get visit(){return Sn(this.#t)}findPass(){let t=this.visit.card??this.#s;this.pass=this.#o.find(s=>!s.card||s.card===t)??{}}async findSeats(){let t=[];for(let s of this.cards){let{refusal:n,name:o}=await this.#a(s);if((n==null?void 0:n.code)==="bad_card")this.doWithout(s);else{if(n)return n;o&&t.push({card:s,name:o})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#a(this.pass.card)}arrive(t,{name:s,password:n}){var l;let{server:o,token:i,card:r=this.pass.card}=t;if(i)ee({...t,card:r});else{let d={name:s??((l=this.visit.watching)==null?void 0:l.name)??"",password:n};Qt(t),te(this.#t,{card:r,server:o}),st(this.#t,{card:r,watching:d})}this.findPass(),s&&this.keepName(s)}keepName(t){this.card===this.#s?m.remember("name",t):this.#n({name:t});let{card:s,watching:n}=this.visit;n&&st(this.#t,{card:s,watching:{...n,name:t}})}resumeVisit(){st(this.#t,{card:this.pass.card,seated:!0})}endVisit(){st(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#n({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#s&&ss(this.#e.server),kn(this.#t,t),this.findPass()}get#s(){return z(this.#e.server)}get#o(){let{server:t}=this.#e;return Ct(this.#t).filter(s=>!s.card||s.server===t)}#n(t){this.pass={...this.pass,...t},te(this.#t,{card:this.pass.card,...t})}async#a(t){let s=await this.#e.hello({card:t,room:this.#t});return s.banned&&t===this.card?this.keepName(""):s.given_name&&t===this.card&&this.keepName(s.given_name),s}};var ca=2e3,Wn=["rate_limited","storage_failed","too_many_attempts"],qn=["password_required","wrong_password","banned"],da=["bad_name","too_long","room_locked","room_full",...qn,...Wn],ha={code:"bad_token",message:"Your seat is gone. You can join again."},be=class{stage="connecting";listing=null;refusal=null;#t=null;#e=null;#s=0;#o;constructor(t,s,n,{isBigScreen:o,onOutside:i}){this.app=t,this.code=s,this.connection=n,this.#o=i,this.visitor=o?null:new Pt(s,n);let r=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${s}`);this.password=(r==null?void 0:r.password)??"",addEventListener("storage",this.#h)}close(){clearTimeout(this.#s),removeEventListener("storage",this.#h)}get isKnocking(){return this.#t!==null}get name(){var t,s,n;return((t=this.#e)==null?void 0:t.name)??((s=this.visitor)!=null&&s.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#d("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:s}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:s}):m.remember(`big-screen:${this.code}`,{password:s}),this.#t=null,this.#e=null}answer({name:t,password:s,watch:n}){var h;let{visitor:o}=this,i=((h=this.#e)==null?void 0:h.name)===t?this.#e.isNewcomer:void 0,r=o!=null&&o.isCardSeated?t!=="":i,l=o!=null&&o.card?o.name:"",d=t&&l&&t.toLowerCase()!==l.toLowerCase();this.password=s,this.#e={name:t,watch:n,isNewcomer:r},d&&r===void 0?this.#d("who",null):this.knock(this.#e)}answerWho(t){this.#e&&(this.#e.isNewcomer=t,this.knock(this.#e))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new Pt(this.code,this.connection),this.password="",this.#e=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#c()}tryAgain(){var t,s;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((s=this.visitor)==null||s.resumeVisit()),this.#c()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:s}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:s});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:i,token:r}=t.pass;this.#t?await this.#a(t,this.#t):o&&i?await this.#i({role:"spectator",name:o.name||void 0,card:i,password:s}):r&&(n||!i)?await this.#i({token:r,card:i}):await this.#n()}shutOut(t){var s,n,o;this.connection.stop(),t.code==="removed"?((s=this.visitor)==null||s.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#d("shut out",t)}async#n(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#a(t,s){let n=await t.findSeats(),{password:o}=this;if(n)this.#l(n);else if("card"in s)await(t.seats.some(({card:r})=>r===s.card)?this.#i({card:s.card}):this.#r());else if(s.watch){let i=s.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:s.name||void 0,card:i,password:o})}else if(s.isNewcomer)await this.#i({name:s.name,password:o});else if(t.isCardSeated)this.#r();else{let{card:i,pass:r}=t;await this.#i({name:s.name,password:o,card:i,former_token:r.formerToken})}}#r(){this.#t=null,this.#d("door",null)}async#i(t){var r;let{card:s,token:n,password:o}=t,i=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:nt});s&&(i==null?void 0:i.code)==="bad_card"?(n||(r=this.visitor)==null||r.doWithout(s),await this.#i({...t,card:void 0})):i&&this.#l(i)}#l(t){var n,o,i;if(t===S)return;let s=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#e)!=null&&n.isNewcomer)&&(this.#e=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((i=this.visitor)==null||i.giveUpSeat(),this.refusal=ha,this.#n()):!s&&Wn.includes(t.code)?this.#s=setTimeout(()=>this.connection.start(),ca):(s?da:qn).includes(t.code)?s||this.visitor===null?this.#d("door",t):(this.visitor.endVisit(),this.refusal=t,this.#n()):this.shutOut(t)}#c(){this.#t=null,this.connection.start(),this.#d("connecting",null)}#d(t,s){this.stage=t,this.refusal=s,this.#o(),this.app.redraw()}#h=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};var Bt=class{round=0;pegs=[];held=[];crossed=[];sent=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get code(){return this.pegs.join("")}follow(t){var o;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.pegs=Array(t.rules.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!ua(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null)}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function ua(e,{round:t,settings:s}){var o;if(e.type==="set_code")return s.local||(t==null?void 0:t.code.pegs)===e.code;let n=t==null?void 0:t.boards.find(i=>i.is_mine);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function we(e,t){if(typeof t=="string")return a`<p>${t.trim()}</p>`;switch(t.type){case"pegs":return Un(e,t);case"narrowing":return pa(e,t);case"remark":return a`<p class=${t.tone}>${t.text.trim()}</p>`;case"chart":return c}}function Un(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",i=a`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return a`
<div class="peg-line">
<span class="label">${t}</span>
${g(e,[...s],(r,l)=>w(e,r,{mark:o[l]}))}
${n&&!o?H(e,n):c}
${n?i:c}
</div>`}function pa(e,{row:t,before:s,after:n,text:o}){return a`
${Un(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function Gn(e,t){if(e.view===null)return;let{rules:s}=e.view;e.notice=null;let n=t.details.length>0,o=()=>n&&e.detailsShown?t.details:t.lines,i=()=>{var l;e.detailsShown=!e.detailsShown,e.app.redraw(),(l=document.querySelector("#sheet .sheet-body"))==null||l.scrollTo({top:0})},r=()=>a`
<button @click=${i}>${e.detailsShown?"Hide the numbers":"Show the numbers"}</button>`;e.show({title:t.title,mayHoldNames:!0,draw:()=>a`
<div class="page" tabindex="0" role="document">
${o().map(l=>we(s,l))}
</div>
${n?r():c}`})}var ma=250,fa=8,ga=["guess","code","propose"],ut=class{view=null;draft=new Bt(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#e=!1;#s=new Set;#o=!1;#n=0;#a;constructor(t,s,{isBigScreen:n}){this.app=t,this.code=s,this.connection=new B({opened:()=>this.#p(),received:i=>this.#u(i),failed:()=>t.redraw(),dismissed:i=>this.admission.shutOut({code:i,message:""})});let o=()=>{this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new be(t,s,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#a=setInterval(()=>this.#h(),ma),document.title=`Room ${s} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#a),this.admission.close()}get now(){return Date.now()/1e3+this.#n}get isComposing(){var t;return ga.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var s;return(((s=this.view)==null?void 0:s.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#d,null),this.admission.leave())}async send(t){var i,r;let s=JSON.stringify(t);if(this.#s.has(s))return!1;this.#s.add(s);let n=this.#e?await this.connection.request(t):S;this.#s.delete(s);let o="turn"in t&&t.turn!==((r=(i=this.view)==null?void 0:i.question.command)==null?void 0:r.turn);return n&&!o&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var s;t(this.draft),this.#o=!1,((s=this.notice)==null?void 0:s.tone)==="bad"&&(this.notice=null),this.#c(),this.app.redraw()}answer(){var s,n;let t=(s=this.view)==null?void 0:s.question.command;!t||this.draft.sent||this.#o&&this.#r||(this.isComposing?this.#r?this.notify({text:`Fill all ${this.draft.pegs.length} places first.`,tone:"bad"}):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#l(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#o=!0,this.#i()):this.send(t))}get#r(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#i(){let t=this.draft.sent;if(t===null||!this.#e)return;let s=await this.connection.request(t);s&&s!==S&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:s.message,tone:"bad"}))}async#l(t){await this.send({...t,code:this.draft.code})&&(this.edit(s=>s.beginRow()),this.#o=!0)}#c(){var t;(t=this.view)!=null&&t.seat&&m.remember(this.#d,this.draft)}get#d(){var s;let t=(s=this.admission.visitor)==null?void 0:s.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#h(){var o,i,r;let t=this.#t.length>0;this.#t=this.#t.filter(({until:l})=>l>this.now);let s=((o=this.view)==null?void 0:o.players.map(l=>l.status))??[],n=((r=(i=this.view)==null?void 0:i.round)==null?void 0:r.clock)||s.some(({deadline:l})=>l!==null);(t||n)&&this.app.redraw()}#p(){this.#e=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#u(t){t.type==="view"?(this.#n=t.now-Date.now()/1e3,this.#m(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.notify(t):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?Gn(this,t.page):t.type==="file"&&it(t)}#m(t){var n;let s=this.view;this.view=t,this.admission.stage="inside",s===null&&(this.draft=new Bt(t.seat?m.recall(this.#d):null)),t.renamed_at>((s==null?void 0:s.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#c(),s&&this.#f(s,t),this.#e||(this.#e=!0,this.#$(s)),Z(()=>this.app.redraw())}#$(t){var s,n,o,i;((s=this.notice)==null?void 0:s.text)===S.message&&(this.notice=null),this.#i(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((i=(o=this.view)==null?void 0:o.round)==null?void 0:i.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#f(t,s){var h,u,p,$,f,b,M,jt,Ys,Vs,zs;(((h=t.round)==null?void 0:h.number)!==((u=s.round)==null?void 0:u.number)||((p=t.round)==null?void 0:p.over)!==(($=s.round)==null?void 0:$.over))&&(this.notice=null,this.secretShown=!1);let n=((f=s.round)==null?void 0:f.over)&&!((b=t.round)!=null&&b.over),o=(M=s.round)==null?void 0:M.just_solved;(n||o&&o!==((jt=t.round)==null?void 0:jt.just_solved))&&(this.#t=[]),s.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(Ys=this.sheet)!=null&&Ys.mayHoldNames?null:this.sheet),JSON.stringify(s.question.command)!==JSON.stringify(t.question.command)&&((Vs=this.notice)==null?void 0:Vs.tone)==="bad"&&(this.notice=null),s.question.kind!==t.question.kind&&this.isComposing&&(this.panelShown=!1);let r=((zs=x(t.announcements))==null?void 0:zs.seq)??0,l=this.now+fa,d=s.announcements.filter(({seq:Fe})=>Fe>r);d.length>0&&(this.#t=d.map(({seq:Fe})=>({seq:Fe,until:l}))),JSON.stringify(s.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var gs=["previous","next","name","back"];function _(e,t){return e.offers.find(s=>s.action.word===t)}function ye(e,t){var s;return(s=_(e,"show"))==null?void 0:s.choices.find(({command:n})=>n.seat===t.seat)}function ve(e){return gs.flatMap(s=>_(e,s)??[]).filter(({command:s})=>(s==null?void 0:s.type)!=="look")}function q({action:e,label:t}){return t||e.label||e.word[0].toUpperCase()+e.word.slice(1)}function ke(e,{rules:t},s){let n=$a(e,s),o=Ot(t,s);n&&e.secretShown?o=n:n&&(o=n.map(d=>d===W?W:F));let i=s.code.state==="typing"&&e.isComposing&&e.draft.sent===null,r=(d,h)=>w(t,d,{onClick:i?()=>e.edit(u=>u.takeBack(h)):void 0}),l=a`
<button class="small" @click=${()=>e.toggleSecret()}>
${e.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return a`
<div class="secret" role="group" aria-label="The code" data-state=${s.code.state}>
${g(t,o,r)}
${n?l:a`<bdi class="caption">${s.code.caption}</bdi>`}
</div>`}function $a({draft:e},{code:t}){return t.state==="typing"?e.sent?[...String(e.sent.code)]:e.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function jn(e,t,s,n){let{rules:o}=t,i=n.is_mine&&e.isComposing&&t.question.kind!=="code",r=(d,h)=>e.edit(u=>u.toggleHeld(d,h)),l=n.rows.map((d,h)=>R(o,d,h+1,{isCited:n.cited_rows.includes(h+1),onPegClick:i&&d===$s(t)?r:void 0}));for(i&&(e.draft.sent&&l.push(ba(o,String(e.draft.sent.code),l.length+1)),l.length<o.guesses&&l.push(wa(e,o,l.length+1)));l.length<o.guesses;)l.push(X(o,l.length+1));return a`
<section class="board" data-measured aria-label=${s.featured_title}
?data-wide=${o.pegs>pe} ?data-by-place=${o.by_place}>
${ke(e,t,s)}
<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>
</section>`}function $s(e){var s;let t=(s=e.round)==null?void 0:s.boards.find(n=>n.is_mine);return t&&x(t.rows.filter(n=>n.code!==null))}function ba(e,t,s){return a`
<li class="row sent">
<span class="turn">${s}</span>
${g(e,[...t])}
${me(e)}
<span class="words">sending…</span>
</li>`}function wa(e,t,s){var i;let n=(r,l)=>w(t,r,{held:e.draft.held.includes(l),onClick:()=>e.edit(d=>d.takeBack(l))}),o=(i=e.view)==null?void 0:i.question.label.replace(/:$/,"");return a`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${g(t,e.draft.pegs,n)}
${me(t)}
<span class="words">${e.draft.sent?c:o}</span>
</li>`}function N({round:e}){return e==null?void 0:e.boards.find(t=>t.seat===e.featured)}function Kn(e){let t=()=>{var o;let{view:s}=e;if(s===null)return c;let n=[...((o=$s(s))==null?void 0:o.code)??""].map((i,r)=>a`
<button class="swatch" aria-label="Place ${r+1}, ${O(s.rules,i)}"
aria-pressed=${e.draft.held.includes(r)}
@click=${()=>e.edit(l=>l.toggleHeld(r,i))}>
${w(s.rules,i,{held:e.draft.held.includes(r)})}
</button>`);return Vn(e,"Choose the pegs of the last guess that stay for the next.",n)};e.show({title:"Hold pegs",draw:t})}function Yn(e){let t=()=>{var o;let s=(o=e.view)==null?void 0:o.rules,n=s==null?void 0:s.symbols.map(({symbol:i,name:r})=>a`
<button class="swatch" aria-label=${r||i}
aria-pressed=${e.draft.crossed.includes(i)}
?data-crossed=${e.draft.crossed.includes(i)}
@click=${()=>e.edit(l=>l.toggleCrossed(i))}>
${w(s,i)}
</button>`);return Vn(e,"This is a note to yourself. You can still play them.",n)};e.show({title:"Cross off",draw:t})}function Vn(e,t,s){return a`
<p class="muted">${t}</p>
<div class="marks">${s}</div>
<button class="primary" @click=${()=>e.show(null)}>Done</button>`}async function Se(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function pt(e,t,s,n){var l;let o=d=>n(d.target.value),i=t.map(d=>a`
<option value=${d.value} .selected=${d.value===s}>${d.label}</option>`),r=(l=t.find(({value:d})=>d===s))==null?void 0:l.description;return a`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${r?a`<small class="help">${r}</small>`:c}
</label>`}function ya(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var U=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#o;#n;constructor(t,s,n){this.#s=t,this.#n=s,this.#o=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(n==null?void 0:n.sheet[o.key])??null;i!==null&&i!==this.#i(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}startFrom(t){this.settings={...t,...this.#t.settings}}draw(t,s){return a`
${this.#a()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){return a`<div class="fields">${t.map(s=>this.#d(s))}</div>`}#a(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return pt("Rules",t,this.rules.preset,s=>{this.rules={preset:s,...this.#t.rules},this.#n()})}get#r(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#i({key:t,default:s}){let n=this.#r,{pegs:o,colors:i,symbols:r,repeats:l}=this.rules;if(t==="guesses"){let d=i||!r,h=`${o??n.pegs}x${i??n.colors}`;return d?this.#s.usual_guesses[this.#r.name][h]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#l({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#o,...this.settings}[s]}#c(t,s){let{part:n,key:o}=t,i=n==="rules"&&o==="repeats"&&s===this.#i(t);for(let r of[this[n],this.#t[n]])r[o]=i?null:s,delete r[t.resets];this.#n()}#d(t){let s=this.#l(t);if(t.key==="guess_repeats"&&(this.rules.repeats??this.#r.repeats))return c;switch(t.kind){case"choice":return pt(t.label,t.choices,s??this.#i(t),n=>this.#c(t,n));case"switch":return this.#u(t,!!(s??this.#i(t)));case"text":return this.#h(t,s);default:return this.#m(t,s)}}#h(t,s){let n=o=>this.#c(t,o.target.value.trim()||null);return a`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#p(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#p(t){return t.part==="settings"?"off":this.rules[t.resets]?"auto":this.#i(t)??"auto"}#u(t,s){return a`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#c(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#m(t,s){let n=h=>{let u=h.target;this.#c(t,u.value===""?null:u.valueAsNumber)},o=h=>{ya(h.target),this.#e.add(t.key),this.#n()},i=()=>{this.#e.delete(t.key),this.#n()},r=a`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,d=a`<small class="help bad" role="alert">${l}</small>`;return a`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??c} max=${t.most??c}
placeholder=${this.#p(t)}
.value=${String(s??"")} @input=${i} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?d:c}
${t.part==="settings"?r:c}
</label>`}};async function zn(e){let t=await Se();if(t===null||e.view===null){e.notify({text:S.message,tone:"bad"});return}let s=new U(t,()=>e.app.redraw(),e.view),n=JSON.stringify(s.rules),o="",i=()=>{var h;let l=((h=e.view)==null?void 0:h.settings_table.filter(({changeable:u})=>!u))??[];if(l.length===0)return s.draw(t.fields);let d=t.fields.filter(({key:u})=>!l.some(p=>p.key===u));return a`${s.drawFields(d)}${va(l)}`},r=async l=>{l.preventDefault();let d=await e.connection.request({type:"configure",rules:JSON.stringify(s.rules)===n?void 0:s.rules,settings:s.settings});d?(o=d.message,e.app.redraw()):e.show(null)};e.show({title:"Rules and settings",draw:()=>a`
<form class="stack" @submit=${r}>
${i()}
<div class="form-foot">
${o?a`<p class="bad" role="alert">${o}</p>`:c}
<button class="primary">Save</button>
</div>
</form>`})}function va(e){let t=e.map(({label:s,text:n})=>a`<dt>${s}</dt><dd>${n}</dd>`);return a`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function Jn(e){var s,n;let t=()=>{var o;return(o=e.view)!=null&&o.summary?Qn(e,e.view.summary):c};e.show({title:((n=(s=e.view)==null?void 0:s.summary)==null?void 0:n.title)??"",draw:t})}function Xn(e,t){return a`
<section class="card"><h2>${t.title}</h2>${Qn(e,t)}</section>`}function Qn(e,{remarks:t,boards:s,pending:n}){return a`
<div class="summary">
${t.map(({text:o,tone:i})=>a`<p class=${i}>${o}</p>`)}
${n?a`<p class="muted">${n}</p>`:c}
${s.length>0?a`<ul>${s.map(o=>ka(e,o))}</ul>`:c}
</div>`}function ka(e,{name:t,reason:s,command:n}){let i=a`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{e.panelShown=!1,e.show(null),n&&e.send(n)}}>Present</button>`;return a`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${s}</span></p>
${n?i:c}
</li>`}function Ht(e,{question:t,chosen:s,detail:n,answers:o}){let i=o.map(({label:r,proceed:l})=>a`<button class="danger" @click=${l}>${r}</button>`);e.show({title:t,mayHoldNames:!0,draw:()=>a`
${s?a`<p class="strong"><bdi>${s}</bdi></p>`:c}
${n?a`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>e.show(null)}>Cancel</button>
${i}
</div>`})}var to=["review","details"],Sa=[...to,"export"],_a=12,Zn={text:"Thinking\u2026",tone:"muted"},xa=new Map([["hold",Kn],["cross",Yn],["settings",zn],["summary",Jn]]);function _e(e,t){let{action:s,command:n,choices:o}=t;e.show(null);let i=xa.get(s.word);i?i(e):s.word==="play"&&n===null?e.admission.returnToDoor():s.word==="hint"&&n?eo(e,{...n,guess:e.draft.isFull?e.draft.code:""}):n&&o.length===0?bs(e,t,{label:"",command:n}):to.includes(s.word)&&o.length===1?bs(e,t,o[0]):Aa(e,t)}function Aa(e,t){let s="",o=a`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${r=>{s=r.target.value.trim().toLowerCase(),e.app.redraw()}}>`,i=()=>{let l=t.choices.filter(({label:h})=>h.toLowerCase().includes(s)).map(h=>a`
<button @click=${()=>bs(e,t,h)}><bdi>${h.label}</bdi></button>`),d=a`<p class="muted">There is nothing to choose from.</p>`;return a`
${t.choices.length>_a?o:c}
${l.length>0?a`<div class="choices">${l}</div>`:d}`};e.show({title:q(t),draw:i,mayHoldNames:!0})}function bs(e,t,s){let{command:n}=s;t.asks_for?Ta(e,t,s):t.action.warning?Ca(e,t,s):Sa.includes(t.action.word)?(e.detailsShown=t.action.word==="details",eo(e,n)):ws(e,t,n)}async function eo(e,t){e.show(null),e.notify(Zn),await e.send(t),e.notice===Zn&&e.notify(null)}function Ta(e,t,{label:s,command:n}){var r;let o=async l=>{l.preventDefault();let d=new FormData(l.target).get("to");e.notice=null,await e.send({...n,to:d})&&e.show(null)},i=()=>a`
<form class="stack" @submit=${o}>
<p class="strong"><bdi>${s}</bdi></p>
<label class="field">${t.asks_for}
<input name="to" required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>
${e.notice?a`<p class="bad" role="alert">${e.notice.text}</p>`:c}
<button class="primary">${q(t)}</button>
</form>`;e.notice=null,e.show({title:q(t),draw:i,mayHoldNames:!0}),(r=document.querySelector("#sheet input"))==null||r.focus()}function Ca(e,t,{label:s,command:n}){let{action:o,extra:i}=t,r=[{label:q(t),proceed:()=>ws(e,t,n)}];if(i){let l=()=>ws(e,{...t,then:i.command},n);r.push({label:i.label,proceed:l})}s?Ht(e,{question:q(t),chosen:s,detail:o.warning,answers:r}):Ht(e,{question:o.warning,answers:r})}async function ws(e,{then:t},s){e.notice=null,e.show(null),await e.send(s)&&t&&await e.send(t)}var Ea=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],Oa=["review","export"],Ra=["computer","settings","swap"],Na=["previous","next"],La=3,Ma=7;function so(e,t){let s=ys(t).map(n=>vs(e,n));return a`
${t.leaving?Ia(e,t):c}
${s.length>0?a`<div class="tools">${s}</div>`:c}
${e.isComposing?Pa(e,t):c}
${Ba(e,t)}`}function Ia(e,t){let s=N(t),n=s&&dt(s)&&ye(t,s);return n?a`<button @click=${()=>e.send(n.command)}>Open the pegs</button>`:c}function ys(e){var o;if(e.presentation)return ve(e);let t=e.round?Ea:Ra;_(e,"back")&&(t=gs),(o=e.round)!=null&&o.over||(t=t.filter(i=>!Oa.includes(i)));let s=t.flatMap(i=>_(e,i)??[]),n=_(e,"play");return n&&e.seat===null&&s.unshift(n),s.slice(0,La)}function Pa(e,{rules:t}){let s=t.symbols.length,n=s>Ma?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let r=e.draft.crossed.includes(i),l=d=>{d.preventDefault(),e.edit(h=>h.toggleCrossed(i))};return a`
<button class="swatch" aria-label=${O(t,i)} ?data-crossed=${r}
title=${r?"crossed off":c} data-harmless @contextmenu=${l}
@click=${()=>e.edit(d=>d.place(i))}>${w(t,i)}</button>`});return a`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function Ba(e,{question:t,presentation:s}){if(t.command===null)return c;if(!e.isComposing)return a`
<button class=${s?"":"primary"} data-action=${t.kind}
?data-enter=${!s} @click=${()=>e.answer()}>${t.button}</button>`;let n=e.draft.isFull&&e.draft.sent===null;return a`
<div class="answer">
<button data-harmless @click=${()=>e.edit(o=>o.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!n}
?data-harmless=${e.draft.isUntouched&&!n}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}function Ha(e,t){return t==="count"?!!(e!=null&&e.counting):t==="facts"?!!(e!=null&&e.facts):null}function vs(e,t){var i;let{word:s}=t.action,n=s==="next"&&!!((i=e.view)!=null&&i.presentation),o=t.action.warning?"danger":"";return a`
<button data-action=${s} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${Na.includes(s)}
aria-pressed=${Ha(e.view,s)??c}
@click=${()=>_e(e,t)}>${q(t)}</button>`}var Da="Scan it with a phone's camera, on the same network.";async function xe(e){try{return await(await fetch(`/${e}/invitation.json`)).json()}catch{return{address:`${location.origin}/${e}`,qr:[]}}}function Dt(e){return a`
${ae(e.qr,`QR code for ${e.address}`)}
<p class="address">${e.address}</p>`}async function Ae(e){let t=await xe(e.code);e.show({title:`Invite to room ${e.code}`,draw:()=>{var s;return a`
<div class="invitation">
${Dt(t)}
<p class="muted">${((s=e.view)==null?void 0:s.door.closed)||Da}</p>
<a class="button" href="/${e.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function no(e){e.invitation=await xe(e.code),e.app.redraw()}var mt={title:"Menu",draw:()=>c},Fa=["say","details","rules","set","propose","take","invite"],Wa={type:"read",page:"help"};function io(e,t){var r;let s=[...ys(t),...Fa.map(l=>_(t,l))];["start","ready"].includes(t.question.kind)&&s.push(_(t,"start"));let n=t.offers.filter(l=>!s.includes(l)),o=a`
<button data-action=${_(t,"invite")?"invite":c}
@click=${()=>Ae(e)}>Invite</button>`,i=a`<button @click=${()=>Ss(e)}>My card</button>`;return a`
<div class="choices">
${n.map(l=>vs(e,l))}
${t.solo||t.settings.local?c:o}
${(r=e.admission.visitor)!=null&&r.card?i:c}
<button @click=${()=>ks(e)}>How to play</button>
<button class="danger" @click=${()=>_s(e,t)}>Leave</button>
</div>`}function ks(e){e.show(null),cs(()=>e.send(Wa))}async function Ss(e){var s;e.show(null);let t={server:e.connection.server,card:(s=e.admission.visitor)==null?void 0:s.card};await E("mine",{inRoom:t})}async function _s(e,t){e.show(null);let s=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?e.app.go("/"):t.leaving?oo(e,"Leave the room?",t.leaving):t.seat!==null&&(s||e.isComposing)?oo(e,s?"Leave the match?":"Leave this round?","You give up your seat."):await e.leave()}function oo(e,t,s){Ht(e,{question:t,detail:s,answers:[{label:"Leave",proceed:()=>{e.show(null),e.leave()}}]})}function ao(e,t){let[s,...n]=t.headline,o=()=>{xt(),e.togglePanel()},i=a`
<button class="panel-toggle" aria-expanded=${e.panelShown} ?data-unread=${e.unreadChat}
@click=${o}>${e.panelShown?"Board":"Chat"}</button>`;return a`
<header>
<div class="title">
<h1>${s}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${e.connection.failures===0?Ln(t.my_deadline,e.now):c}
${t.solo||t.settings.local?c:i}
<button aria-label="Menu" aria-haspopup="dialog" @click=${()=>e.show(mt)}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>
${y(e.connection)}
${xs(e)}
</header>`}function xs(e){let t=e.announcements.map(({text:s})=>a`<p><bdi>${s}</bdi></p>`);return a`<div class="announcements" aria-live="polite">${t}</div>`}function Te(e){var o;if(e.presentation){let{title:i,progress:r,remarks:l}=e.presentation;return[`${i}, ${r}.`,...l.map(({text:d})=>d)].join(" ")}let t=[],s=((o=N(e))==null?void 0:o.rows)??[],n=x(s);if(n){let i=[...n.code??""].map(r=>O(e.rules,r));t.push(`Guess ${s.length}: ${i.join(" ")}. ${rt(n)}.`)}return t.push(...[...e.round_result,...e.match_result].map(i=>i.text)),e.cover&&t.push(e.question.status),(e.question.kind==="guess"||e.question.kind==="code")&&t.push(e.question.label),t.join(" ")}var qa=2.5;function ro(e){return a`${e.podium?Ts(e.podium):c}${As(e)}`}function As(e){let t=[...e.round_result,...e.match_result];return t.length===0?c:a`
<div class="result" ?data-won=${t.some(s=>s.tone==="win")}>
${t.map(s=>a`<p>${s.text}</p> `)}
</div>`}function Ts({title:e,places:t,awards:s,pending:n}){return a`
<section class="podium" aria-label=${e}>
<ol class="steps">${t.map(Ua)}</ol>
${n?a`<p class="muted">${n}</p>`:c}
${s.length>0?a`<dl class="awards">${s.map(Ga)}</dl>`:c}
</section>`}function Ua({place:e,name:t,total:s}){let n=Math.max(...t.split(" ").map(i=>i.length)),o=Math.max(n,t.length/qa);return a`
<li data-place=${e} data-measured>
<bdi class="winners" .style=${`--letters: ${o}`}>${t}</bdi>
<div class="step"><strong>${e}</strong> <span>${s}</span></div>
</li>`}function Ga({title:e,name:t,detail:s}){return a`
<div>
<dt>${e}</dt>
<dd><strong><bdi>${t}</bdi></strong> <span>${s}</span></dd>
</div>`}function Ce(e,t){let{round:s,spectators:n}=t,o=t.top_only?0:(s==null?void 0:s.boards_left_out)??0;return a`
<ul class="people">
${t.players.map(i=>ja(e,t,i))}
${o>0?a`<li class="muted">and ${o} more</li>`:c}
${s&&n>0?a`<li class="muted">${n} watching</li>`:c}
</ul>`}function ja(e,{round:t,rules:s},n){let o=t==null?void 0:t.boards.find(({seat:i})=>i===n.seat);return a`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<bdi class="name">${n.name}</bdi>
${Rt(n.status,e.now)}
${o&&!ht(o)?at(s,o):c}
</li>`}var Ka=10,Ya=2;function lo(e,t){var r;let s=a`<section class="card"><h2>Players</h2>${Ce(e,t)}</section>`,n=(r=t.round)!=null&&r.boards.some(l=>l.is_mine)?null:t.summary,o=t.standings.length>0?Cs(t,t.standings):c,i=t.standings.length<=Ka;return a`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${i?o:c}
${n?Xn(e,n):c}
${i?c:o}
${t.round?s:c}
</div>
${Va(e,t)}
</div>`}function Cs(e,t){let s=t.map(o=>a`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
<bdi class="name">${o.name}</bdi>
<span class="total">${o.total}</span>
</li>`),n=e.top_only?0:e.standings.length-t.length;return a`
<section class="card">
<h2>Standings <small class="help">${e.standings_caption}</small></h2>
<ol class="people standings">${s}</ol>
${n>0?a`<p class="shortened">and ${n} more</p>`:c}
</section>`}function Es({speaker:e,text:t}){return a`<p><strong translate="no">${e}</strong> <bdi>${t}</bdi></p>`}function Va(e,t){let s=t.chat.map(Es),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",o=a`
<form @submit=${i=>Ja(e,i)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return a`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${s.length>Ya}>${s}</div>
${za(e)}
${t.chat_audience&&_(t,"say")?a`<p class="help">${t.chat_audience}</p>`:c}
${_(t,"say")?o:c}
${t.chat_muted?a`<p class="muted">${n}</p>`:c}
</section>`}function za({notice:e,panelShown:t}){return!t||(e==null?void 0:e.tone)!=="bad"?c:a`<p class="notice bad">${e.text}</p>`}async function Ja(e,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",e.notify(null),!await e.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}function Ee(e,{rules:t},s){let n=[...s.proposals].reverse().map(({name:o,code:i,command:r})=>a`
<li>
<bdi class="name">${o}</bdi>
${g(t,[...i])}
${r?Xa(e,o,r):c}
</li>`);return a`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function Xa(e,t,s){return a`
<button class="small" data-action="take" data-subject=${s.code}
aria-label="Take ${t}'s row" @click=${()=>e.send(s)}>Take</button>`}var Qa=[{boards:2,rows:8},{boards:4,rows:6},{boards:8,rows:4},{boards:12,rows:2}],Za=1.75,uo=.75,po=1.85,tr=5.4,er=2.65,sr=6.5,mo=1.7,nr=1.2,or=.35,fo=12,co=document.createElement("canvas").getContext("2d"),ho=100;function Os(e){return co.font=`700 ${ho}px ${getComputedStyle(document.body).fontFamily}`,co.measureText(e).width/ho}function Oe(e){let t=Math.max(0,...e.map(({name:s})=>Os(s)));return Math.min(t,fo)+nr}function ft(e){return`font-size: ${Math.min(1,fo/Os(e))}em`}function go(e){return{width:Math.max(6,Oe(e)),height:mo}}function $o(e,t){let s=Math.max(...t.map(Os));return{width:Oe(e)+or+s,height:mo}}function ir(e,t){let s=sr+e.pegs*uo,n=Oe(t)+1;return{rows:0,width:Math.max(s,n),height:er}}function Rs({pegs:e}){return{width:e*Za+Math.ceil(e/2)*uo+3.6,height:po}}function bo(e,t){let s=Qa.find(i=>t.length<=i.boards);if(s===void 0)return ir(e,t);let n=Math.min(s.rows,e.guesses),o=Math.max(Rs(e).width,Oe(t));return{rows:n,width:o,height:n*po+tr}}function Ft(e,t,s){let n=Ns(e.length,t,s);return a`<ul class="tiles" data-measured="both ways" .style=${n}>${e}</ul>`}function Ns(e,t,s){let n={columns:1,rows:1,fontSize:0};for(let o=1;o<=e;o+=1){let i=Math.ceil(e/o),r=Math.min(innerWidth*s.width/(o*t.width),innerHeight*s.height/(i*t.height));r>n.fontSize&&(n={columns:o,rows:i,fontSize:r})}return`--columns: ${n.columns}; --rows: ${n.rows}; --tile-width: ${t.width}; --tile-height: ${t.height}`}var ar={width:.76,height:.74},rr={width:.47,height:.7},lr=12;function wo(e,t,s){let{rules:n}=t,o=bo(n,s.boards),i=s.boards.map(r=>a`
<li class="tile" ?data-away=${r.away}>
${o.rows>0?cr(e,t,r,o.rows):dr(n,r)}
</li>`);return a`
<div class="field-of-play">
${Ft(i,o,ar)}
${o.rows>0?c:a`<p class="shortened">Only the latest clues are shown</p>`}
${vo(s)}
</div>`}function yo(e){let t=[...e.boards].sort((i,r)=>Number(r.solved)-Number(i.solved)||A(i)-A(r)),s=t.map(i=>t.length<=lr?i.status.text:i.solved?String(A(i)):"\u2013"),n=t.map((i,r)=>a`
<li class="tile">
<div class="lane" ?data-unsolved=${!i.solved}
?data-won=${i.solved&&A(i)===A(t[0])}>
<div>
<bdi class="name" .style=${ft(i.name)}>${i.name}</bdi>
<span class="status" aria-hidden="true">${s[r]}</span>
<span class="unseen">${i.status.text}</span>
</div>
</div>
</li>`),o=Ft(n,$o(t,s),rr);return a`<div class="field-of-play">${o}${vo(e)}</div>`}function vo({tally:e}){return e?a`<p class="tally">${e}</p>`:c}function cr(e,t,s,n){return a`
<div class="small-board" ?data-solved=${s.solved}>
<h2>
<bdi class="name" .style=${ft(s.name)}>${s.name}</bdi>
${ct(e,s)}
</h2>
${J(s)}
${Nt(t,s,n)}
</div>`}function dr(e,t){return a`
<div class="lane" ?data-solved=${t.solved} ?data-won=${t.solved}
?data-unsolved=${t.finished&&!t.solved}>
<div>
<bdi class="name" .style=${ft(t.name)}>${t.name}</bdi>
<span aria-hidden="true">${A(t)}</span>
<span class="unseen">${t.status.text}</span>
</div>
<div>${J(t)}${at(e,t)}</div>
</div>`}var hr=.1,ur=.01,ko=new WeakMap;function T(e,t){return a`<div class="shrinking ${e}"><div>${t}</div></div>`}function So(){for(let e of document.querySelectorAll(".shrinking")){let t=[e.clientWidth,e.clientHeight,e.textContent].join();ko.get(e)!==t&&(ko.set(e,t),pr(e))}}function pr(e){let t=e.firstElementChild,s=i=>(t.style.fontSize=`${i}em`,t.offsetWidth<=e.clientWidth&&t.offsetHeight<=e.clientHeight);if(s(1))return;let n=hr,o=1;for(;o-n>ur;){let i=(n+o)/2;s(i)?n=i:o=i}t.style.fontSize=`${n}em`}var mr={yes:"\u2713",maybe:"?",no:"\xD7"},fr=8;function gt(e,{symbols:t}){let s=t.map(({symbol:o})=>a`
<th scope="col">
<span class="pegs" role="img" aria-label=${O(e,o)}>
${w(e,o)}
</span>
</th>`),n=t[0].places.map((o,i)=>a`
<tr>
<th scope="row">Place ${i+1}</th>
${t.map(({places:r})=>gr(r[i]))}
</tr>`);return a`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>fr}>
<table>
<thead><tr><th scope="col">Facts</th>${s}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:o})=>a`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function gr(e){return a`
<td data-verdict=${e}><span role="img" aria-label=${e}>${mr[e]}</span></td>`}function _o(e){let{title:t,progress:s,rules:n,facts:o}=e;return a`
<section class="presentation" aria-labelledby="presentation-title" tabindex="0"
.style=${v(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${s}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>pe}
?data-by-place=${n.by_place}>
${Ls(e)}
<ol class="rows" tabindex="0" aria-label="Guesses">${Ms(e)}</ol>
</div>
<div class="commentary">
${Is(e)}
${o?gt(n,o):c}
</div>
</section>`}function Ls({rules:e,secret:t}){return a`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${g(e,t?[...t]:Array(e.pegs).fill(F))}
</div>`}function Ms({rules:e,rows:t,steps:s,cited_rows:n}){let o=t.map((i,r)=>R(e,i,r+1,{isCited:n.includes(r+1),isDiscussed:r===t.length-1}));for(;o.length<s;)o.push(X(e,o.length+1));return o}function Is({remarks:e}){let t=e.map(({text:s,tone:n})=>a`<p class=${n}>${s}</p>`);return a`<div class="remarks">${t}</div>`}var xo={width:.62,height:.6},$r={width:.32,height:.6},br={width:.4,height:.75},Re=10,wr=5;function Ao(e,t,{boards:[s],featured_title:n}){let o=s.rows.map((l,d)=>R(t,l,d+1)),i=Math.floor(o.length/Re)+1;for(;!s.finished&&o.length<Math.min(i*Re,t.guesses);)o.push(X(t,o.length+1));let r=a`
<li class="whole-board">
<h2><bdi class=${ht(s)?"":"name"}>${n}</bdi> ${ct(e,s)}</h2>
${J(s)}
${Ps(t,o,xo)}
${t.guesses>o.length&&!s.finished?yr(t):c}
</li>`;return T("lone",a`<ul aria-label="Boards">${r}</ul>`)}function To(e,{title:t,rows:s},{isAlone:n}){let o=s.map((l,d)=>R(e,l,d+1)),i=a`
<section class="whole-board">
<h2><bdi>${t}</bdi></h2>
${Ps(e,o,n?xo:$r)}
</section>`,r=s.length>Re||e.pegs>wr;return T(r?"reveal large":"reveal",i)}function Co(e){let{title:t,progress:s,rules:n,facts:o}=e,i=a`
<div class="whole-board" .style=${v(n)}>
${Ls(e)}
${Ps(n,Ms(e),br)}
</div>`,r=a`
<div class="commentary">
${Is(e)}
${o?gt(n,o):c}
</div>`;return a`
<h1><bdi>${t}</bdi> <span class="muted">${s}</span></h1>
${T("presented",i)}
${T("discussion",r)}`}function Ps(e,t,s){let o=t.length>Re?Ns(t.length,Rs(e),s):`--rows: ${t.length}`;return a`<ol class="rows" aria-label="Guesses" .style=${o}>${t}</ol>`}function yr({guesses:e}){return a`<p class="shortened">The board has ${e} rows</p>`}var vr=8,kr=10,Sr=3,_r=200,xr=300,Ar={width:.52,height:.66};function Eo(e,t){let s=new ut(e,t,{isBigScreen:!0}),n=new C;n.add(window,"resize",()=>e.redraw());let o=null,i=!1;return{draw(){return s.view?Tr(s,s.view,o):he(s.admission)},settle(){So();let r=s.view!==null&&s.connection.failures===0,l=r&&!i;i=r,l&&xe(t).then(d=>{o=d,e.redraw()}),e.announce(s.view?Te(s.view):"")},close(){n.removeAll(),s.close()}}}function Tr(e,t,s){let[n,o]=Cr(e,t,s);return a`
<main class="big-screen" .style=${v(t.rules)}>
${y(e.connection)}
<div class="scene ${n}">${o}</div>
${xs(e)}
</main>`}function Cr(e,t,s){return t.round===null?["gathering",Er(t,s)]:t.presentation?["presenting",Co(t.presentation)]:["playing",Or(e,t,t.round,s)]}function Oo(e,t){return e.settings.locked?c:a`<div class="joining">${t?Dt(t):c}</div>`}function Er(e,t){let s=e.players.filter(({role:i})=>i!=="spectator"),n=s.map(i=>a`
<li class="tile" ?data-away=${i.away}>
<div class="name-tag">
<bdi class="name" .style=${ft(i.name)}>${i.name}</bdi>
</div>
</li>`),o=a`Scan to join room <strong>${e.room}</strong>`;return a`
${Oo(e,t)}
<div class="arrivals">
<div>
${lt()}
<h1 ?data-closed=${e.door.closed}>${e.door.closed||o}</h1>
<p class="muted">${e.head_count} · ${e.setup}</p>
</div>
${Ft(n,go(s),Ar)}
<p>${e.question.status}</p>
</div>`}function Or(e,t,s,n){let[o,...i]=t.headline,r=t.standings.slice(0,vr),l=s.boards.some(dt)?re(t.rules):t.rules,d=e.announcements.length>0&&!(s.over||t.paused||s.just_solved),h=a`
${r.length>0?Cs(t,r):D(l)}
${Ir(t)}`;return a`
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
<div class="stage">${Rr(e,t,s)}</div>
<div class="bottom">
<div class="news" role="status" ?hidden=${d}>${Lr(t,s)}</div>
${Mr(t)}
</div>
<div class="side">
${s.clock?T("time",ue(e,s)):c}
${T("notes",h)}
${Oo(t,n)}
</div>`}function Rr(e,t,s){var l;if(s.boards.length===0&&!((l=t.podium)!=null&&l.places.length)){let d=g(t.rules,Ot(t.rules,s));return T("tally",s.tally?a`<p>${s.tally}</p>`:d)}let n=s.boards.some(ht),o=n&&!t.podium,i=s.reveal?To(t.rules,s.reveal,{isAlone:o}):c;if(t.podium)return a`${i}${T("finale",Ts(t.podium))}`;if(s.reveal)return a`${i}${o?c:yo(s)}`;if(s.boards.length+s.boards_left_out>1)return wo(e,t,s);let r=Ao(e,t.rules,s);return a`${r}${n&&!s.over?Nr(e,t,s):c}`}function Nr(e,t,s){let n=s.proposals.slice(-kr),o=s.proposals.length-n.length,i=a`
${n.length>0?Ee(e,t,{...s,proposals:n}):c}
${o>0?a`<p class="shortened">and ${o} more</p>`:c}`;return T("proposed",i)}function Lr(e,t){return t.over?a`${As(e)}${e.top_only?a`<p>${e.question.status}</p>`:c}`:e.paused?a`<p class="paused">${e.paused}</p>`:t.just_solved?a`<p class="result" data-won>${t.just_solved}</p>`:a`<p>${e.question.status}</p>`}function Mr({door:e}){if(e.arrivals.length===0)return c;let t=Ro(e.arrivals,n=>n,xr),s=e.arrivals.length-t.length;return a`
<section class="waiting-to-play">
<h2>${e.arrivals_title}</h2>
${t.map(n=>a`<bdi class="name name-tag">${n}</bdi>`)}
${s>0?a`<span>and ${s} more</span>`:c}
</section>`}function Ir(e){let s=e.chat.filter(o=>!o.aside).slice(-Sr).reverse(),n=Ro(s,o=>o.speaker+o.text,_r);return a`<div class="overheard">${n.reverse().map(Es)}</div>`}function Ro(e,t,s){let n=0;return e.filter((o,i)=>(n+=t(o).length,i===0||n<=s))}function Ne(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Pr=2e3,No="Player",Br=["bad_name","too_long"],Bs="breaker",Le=class{rooms=null;forms=null;soloRole="breaker";soloLevel="normal";hasRival=!1;chosenRole=null;recipe=null;problem=null;opening=null;hasResults=!1;names=["",""];#t=null;#e;constructor(t){this.app=t,this.connection=new B({opened:()=>this.#r(),received:s=>this.#c(s),failed:()=>t.redraw()}),this.connection.start(),this.#e=setInterval(()=>{this.#i(),this.forms===null&&this.connection.isOpen&&this.#l()},Pr),this.#l(),document.title="Mastermind"}close(){this.connection.stop(),clearInterval(this.#e)}get card(){return z(this.connection.server)}get role(){var t;return this.chosenRole??((t=this.recipe)==null?void 0:t.role)??Bs}get computerBreaks(){return this.soloRole==="maker"||this.hasRival}chooseRecipe(t){var s;this.recipe=t,(s=this.forms)==null||s.room.startFrom(t.settings),this.app.redraw()}async showCard(t){await E(t,{onChange:s=>this.#s(s)}),this.app.redraw()}#s(t){t!=null&&t.has_results?this.app.go("/my/matches"):(this.app.route(),this.app.announce(t?"This browser has your card.":"The card is forgotten."))}playComputer(){var s,n;let t=[{type:"create",name:m.recall("name")||No,role:this.soloRole,rules:(s=this.forms)==null?void 0:s.solo.rules,settings:{...(n=this.forms)==null?void 0:n.solo.settings,solo:!0},features:nt}];this.computerBreaks&&t.push({type:"add_computer",level:this.soloLevel}),this.#o("solo",[...t,{type:"start"}])}passAndPlay(){var n,o;let[t="",...s]=this.names.filter(i=>i.trim());this.#o("local",[{type:"create",name:t,others:s,role:Bs,rules:(n=this.forms)==null?void 0:n.local.rules,settings:{...(o=this.forms)==null?void 0:o.local.settings,local:!0},features:nt}])}openRoom({name:t,password:s}){var n,o;this.#o("room",[{type:"create",name:t,role:this.role,password:s||void 0,rules:(n=this.forms)==null?void 0:n.room.rules,settings:(o=this.forms)==null?void 0:o.room.settings,features:nt}])}#o(t,s){this.opening={form:t,commands:s},this.problem=null,this.app.redraw(),this.connection.isOpen&&this.#n()}async#n(){if(this.opening===null)return;let{form:t,commands:s}=this.opening;for(let n of s){let o=await this.#a(n);if(t==="solo"&&Br.includes((o==null?void 0:o.code)??"")&&(o=await this.#a({...n,name:No})),o){this.problem={form:t,message:o.message};break}}this.opening=null,this.#t&&t==="room"&&m.remember("name",s[0].name),this.#t?this.app.go(`/${this.#t}`):this.app.redraw()}#a(t){let{connection:s}=this;return t.type==="create"?yn(s,t):s.request(t)}#r(){this.rooms!==null&&this.app.reloadIfStale(),this.card!==void 0&&this.opening===null&&this.connection.request({type:"show_card",card:this.card}),Z(()=>this.app.redraw()),this.#i(),this.#n()}#i(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}async#l(){let t=await Se();if(t&&this.forms===null){let s=()=>this.app.redraw();this.forms={catalog:t,solo:new U(t,s),local:new U(t,s),room:new U(t,s)};let{recipes:n}=t;this.chooseRecipe(n.find(({role:o})=>o===Bs)??n[0])}}#c(t){t.type==="rooms"?(this.rooms=t.rooms,this.app.redraw()):t.type==="seated"?(this.#t=t.room,ee(t)):t.type==="card"&&(this.hasResults=t.has_results,Z(()=>this.app.redraw()))}};function Lo(e){return e.card===void 0?c:a`
<a class="button" href="/my/matches">Your matches</a>
<button @click=${()=>e.showCard("mine")}>My card</button>`}function Mo(e){return e.card===void 0||!e.hasResults?c:oe(e.card,()=>e.showCard("mine"))}function Io(e){return a`
<footer>
<span class="muted">Played before, on another device or address?</span>
<button class="small" @click=${()=>e.showCard("type")}>I have a card</button>
</footer>`}var Hr=" *[A-Za-z0-9]{1,12} *";function Po(e){let t=new Le(e);return{draw:()=>Dr(t),close:()=>t.close()}}function Dr(e){return a`
<div class="home">
<header>
<h1>${lt()}</h1>
<p class="muted">Break the secret code, alone or with everyone in the room.</p>
<nav>${ce()}${Lo(e)}</nav>
${Mo(e)}
${y(e.connection)}
</header>
<main>
${Fr(e)}
${Ur(e)}
${jr(e)}
${qr(e)}
</main>
${Io(e)}
</div>`}function Me(e){return t=>{t.preventDefault(),e(new FormData(t.target))}}function Hs({problem:e},t){return(e==null?void 0:e.form)===t?a`<p class="bad" role="alert">${e.message}</p>`:c}function Fr(e){return a`
<form class="card solo" aria-labelledby="solo-title"
@submit=${Me(()=>e.playComputer())}>
<h2 id="solo-title">On your own</h2>
<button class="primary" ?disabled=${e.opening!==null}>Play the computer</button>
${Hs(e,"solo")}
<details>
<summary>Choose the game</summary>
<div class="stack">${Wr(e)}</div>
</details>
</form>`}function Wr(e){if(e.forms===null)return c;let{catalog:t,solo:s}=e.forms,n=t.roles.filter(l=>l.value!=="spectator"),o=pt("The computer's level",t.levels,e.soloLevel,l=>{e.soloLevel=l,e.app.redraw()}),i=()=>{e.hasRival=!e.hasRival,e.app.redraw()},r=a`
<label class="switch">
<input type="checkbox" .checked=${e.hasRival} @change=${i}>
<span>${t.rival.label} <small class="help">${t.rival.description}</small></span>
</label>`;return a`
${pt("Your role",n,e.soloRole,l=>{e.soloRole=l,e.app.redraw()})}
${e.soloRole==="breaker"?r:c}
${e.computerBreaks?o:c}
${s.draw(t.fields.filter(({scope:l})=>l!=="room"))}`}function qr(e){let{forms:t,names:s}=e,n=t==null?void 0:t.catalog.fields.filter(({key:i})=>t.catalog.local_fields.includes(i)),o=(i,r)=>{let l=d=>{s[r]=d.target.value,!s.includes("")&&s.length<((t==null?void 0:t.catalog.most_local_players)??0)&&s.push(""),e.app.redraw()};return a`
<label class="field">Player ${r+1}
<input autocomplete="off" dir="auto" .value=${i} @input=${l}>
</label>`};return a`
<form class="card local" aria-labelledby="local-title"
@submit=${Me(()=>e.passAndPlay())}>
<h2 id="local-title">Pass and play</h2>
<p class="help">Share this device, and take turns to make a code.</p>
<div class="fields">${s.map(o)}</div>
<details>
<summary>Change the game</summary>
<div class="stack">${t==null?void 0:t.local.draw(n??[])}</div>
</details>
${Hs(e,"local")}
<button class="primary" ?disabled=${e.opening!==null}>Pass and play</button>
</form>`}function Ur(e){let t=Me(o=>{e.app.go(`/${String(o.get("code")).trim().toUpperCase()}`)}),s=se(),n=a`<a class="button" href="/${s}">Back to your game in ${s}</a>`;return a`
<section class="card join" aria-labelledby="join-title">
<h2 id="join-title">Join a room</h2>
<form class="code-box" @submit=${t}>
<label class="field">Room code
<input name="code" required pattern=${Hr} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
${s?n:c}
<h3>Open rooms</h3>
${Gr(e.rooms)}
<p class="help">A class is not listed here. Type its room code above, or scan its QR code.</p>
</section>`}function Gr(e){if(e===null)return a`<p class="muted">Looking…</p>`;if(e.length===0)return a`<p class="muted">No room is listed yet.</p>`;let t=e.map(s=>a`
<li>
<a href="/${s.room}">
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${de(s)}</small>
</a>
</li>`);return a`<ul class="room-list">${t}</ul>`}function jr(e){var n,o;let t=Me(i=>{e.openRoom({name:String(i.get("name")),password:String(i.get("password")??"")})}),s=e.chosenRole!==null||((n=e.forms)==null?void 0:n.room.hasChanges);return a`
<form class="card new-room" aria-labelledby="new-room-title" @submit=${t}>
<h2 id="new-room-title">With friends</h2>
<label class="field">Name
<input name="name" required autocomplete="nickname" dir="auto"
.value=${m.recall("name")??""}>
</label>
${Kr(e)}
<details ?open=${((o=e.recipe)==null?void 0:o.opens_form)||s}>
<summary>Rules and settings</summary>
<div class="stack">${Yr(e)}</div>
</details>
${Hs(e,"room")}
<button class="primary" ?disabled=${e.opening!==null}>Open a room</button>
</form>`}function Kr(e){var s;let t=(s=e.forms)==null?void 0:s.catalog.recipes.map(n=>a`
<label class="switch" ?data-chosen=${n===e.recipe}>
<input type="radio" name="recipe" .checked=${n===e.recipe}
@change=${()=>e.chooseRecipe(n)}>
<span>${n.label} <small class="help">${n.description}</small></span>
</label>`);return a`<fieldset class="recipes"><legend>Who is playing?</legend>${t}</fieldset>`}function Yr(e){if(e.forms===null)return c;let{catalog:t,room:s}=e.forms,n=t.fields.filter(({flag:i})=>i!==""),o=a`
<label class="field">Password
<input name="password" type="password" autocomplete="new-password" placeholder="none">
</label>`;return a`
${pt("Your role",t.roles,e.role,i=>{e.chosenRole=i,e.app.redraw()})}
${s.draw(n,o)}`}function Ho(e){return{since:Bo(e.get("from"),0),until:Bo(e.get("to"),1)}}function Bo(e,t){let s=new Date(`${e}T00:00`),n=s.setDate(s.getDate()+t)/1e3;return Number.isNaN(n)?void 0:Math.min(Math.max(n,0),1e11)}function Do(e,t){let{since:s=0,until:n=1/0}=Ho(t);return e.filter(({at:o})=>s<=o&&o<n)}function Fo({matches:e,edition:t},s,n){let o=e.map(({key:r})=>s.has(r)?"1":"0").join("");if(!o.includes("1"))return new URLSearchParams([...n].filter(([r])=>r==="from"||r==="to"));let i="";for(let r=0;r<o.length;r+=4){let l=o.slice(r,r+4).padEnd(4,"0");i+=parseInt(l,2).toString(16)}return new URLSearchParams({edition:t,ticks:i})}function Wo(e){return e.has("ticks")?{ticks:{edition:e.get("edition")??"",bits:e.get("ticks")}}:Ho(e)}async function qo({label:e,warning:t}){let s=new L,n=!1,i=a`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,s.close()}}>${e}</button>
</div>
</div>`;return s.show("Are you sure?",i),await s.closed,n}function Uo(e,{title:t,lines:s,details:n}){let o=new L,i=r=>{let l=()=>{var u;i(!r),(u=document.querySelector("dialog .sheet-body"))==null||u.scrollTo({top:0})},d=r?"Hide the numbers":"Show the numbers",h=a`
<div class="sheet-body" .style=${v(e)}>
<div class="page" tabindex="0" role="document">
${(r?n:s).map(u=>we(e,u))}
</div>
${n.length>0?a`<button @click=${l}>${d}</button>`:c}
</div>`;o.show(t,h)};i(!1)}var Wt="/my/matches",Ds={text:"Working on it\u2026",tone:"plain"},G=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);#t;#e=!1;#s=!1;#o=!1;#n=new C;#a;constructor(t,s,{changesOften:n=!1}={}){this.app=t,this.#a=s,this.asker=new ot({opened:()=>this.#l(n),failed:()=>t.redraw()}),this.#n.add(window,"close",()=>this.#r(),{capture:!0}),this.#n.add(window,"storage",()=>this.#i())}close(){this.#o=!0,this.#n.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===Ds}choose(t){for(let[s,n]of Object.entries(t))n?this.choices.set(s,n):this.choices.delete(s);this.#r(),this.app.redraw()}#r(){history.replaceState(history.state,"",Pe(location.pathname,this.choices))}giveWayTo(t){history.replaceState(null,"",t),this.app.route()}async refresh(){let{card:t}=this.asker;if(this.#e=!1,t!==this.#t&&(this.#t=t,this.reply=null),this.refusal=null,this.notice=this.reply&&Ds,this.app.redraw(),t===void 0||this.#s)return;let s=this.#a();this.#s=!0;let{replies:n,refusal:o}=await this.asker.ask(s,t);if(this.#s=!1,!this.#o){if(t!==this.#t||JSON.stringify(s)!==JSON.stringify(this.#a())){await this.refresh();return}this.notice=null,o!==S&&(this.reply=n.find(i=>!Ie(i))??null,this.remarks=n.filter(Ie),this.refusal=o,this.#e=o===null),Z(()=>this.app.redraw())}}async press(t){let s=this.#t;if(s===void 0||this.isWorking||t.warning&&!await qo(t)||s!==this.#t)return null;this.notify(Ds);let{replies:n,refusal:o}=await this.asker.ask(t.command,s);if(this.#o)return null;let i=n.filter(Ie).map(({text:l})=>l),r=(o==null?void 0:o.message)??i.join(" ");return this.notify(r?{text:r,tone:o?"bad":"plain"}:null),o===S&&(this.#e=!1),n.filter(({type:l})=>l==="file").forEach(it),o?null:n.filter(l=>!Ie(l))}async showCard(t){await E(t,{onChange:()=>this.giveWayTo(Wt)}),this.app.redraw()}notify(t){this.notice=t,this.app.redraw()}#i(){this.asker.card!==this.#t&&this.refresh()}#l(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#e||this.asker.card!==this.#t?this.refresh():this.notify(null)}};function Ie({type:e}){return e==="remark"}function Pe(e,t){let s=t.toString();return s?`${e}?${s}`:e}var Vr=["unknown_match","no_round","list_changed","bad_message"],zr=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function $t(e,{up:t,title:s,draw:n,start:o}){let i=()=>a`
<div class="results">
<nav>
<a class="button" href=${t.path}><span><span aria-hidden="true">← </span>${t.label}</span></a>
<button @click=${()=>e.showCard("mine")}>My card</button>
</nav>
<main class="stack">
<h1 tabindex="-1">${s(e.reply)}</h1>
${e.reply?e.remarks.map(j):c}
${e.reply?n(e.reply):Jr(e,t)}
<div class="top-bar">
${y(e.asker.connection)}
<div role="status">${Xr(e)}</div>
</div>
</main>
</div>`,r=!1;return{draw:i,settle:()=>{if(document.title=`${s(e.reply)} \xB7 Mastermind`,e.reply&&!r){r=!0;let d=(o==null?void 0:o())??document.querySelector("h1");d==null||d.focus({preventScroll:!0}),d==null||d.scrollIntoView({block:"center"})}},close:()=>e.close()}}function Jr(e,t){let{asker:s,refusal:n}=e,o=a`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(s.server!==null&&s.card===void 0)return a`
<div class="card">
<p>This browser has no card, so it has no results. If you have played before, your card brings them back.</p>
${o}
</div>`;if(n){let i=a`<button @click=${()=>e.refresh()}>Try again</button>`;return n.code==="bad_card"?i=o:Vr.includes(n.code)&&(i=a`<a class="button" href=${t.path}>Choose from the list</a>`),a`
<div class="card">
<p class="bad" role="alert">${n.message}</p>
${i}
</div>`}return a`<p class="muted">Looking…</p>`}function Xr(e){if(e.notice===null)return c;let t=a`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return a`
<div class="card">${j(e.notice)}${e.isWorking?c:t}</div>`}function j({text:e,tone:t}){return a`<p class=${t}>${e}</p>`}function qt(e){return zr.format(e*1e3)}function bt(e,t,s){let n=async i=>{var r;((r=await e.press(i))==null?void 0:r.length)===0&&(s==null||s())},o=t.map(i=>a`
<button class=${i.warning?"danger":""} @click=${()=>n(i)}>
${i.label}
</button>`);return t.length>0?a`<div class="buttons">${o}</div>`:c}function Be(e,t,s){let n=s.map(({place:o,name:i,figures:r})=>a`
<tr>
<td>${o}</td>
<th scope="row"><bdi class="name">${i}</bdi></th>
${r.map(l=>a`<td>${l}</td>`)}
</tr>`);return a`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">Player</th>
${t.map(o=>a`<th scope="col">${o}</th>`)}
</tr>
</thead>
<tbody>${n}</tbody>
</table>
</div>`}var Fs=20;function Ut(){return{label:"Your matches",path:k.recall("list-address")??Wt}}function jo(e){let t=new G(e,()=>({type:"list_kept"}),{changesOften:!0}),s=`a[data-subject="${k.recall("last-opened")}"]`;return k.remember("last-opened",null),$t(t,{up:{label:"Front page",path:"/"},title:()=>"Your matches",draw:n=>Qr(t,n),start:()=>document.querySelector(s)})}function Qr(e,t){k.remember("list-address",Pe(Wt,e.choices));let{card:s}=e.asker,n=t.matches.length+t.games.length>0,o=t.notes.filter(({tone:r})=>r==="bad"),i=async()=>{var r;await e.refresh(),e.app.announce("Everything was deleted."),(r=document.querySelector("h1"))==null||r.focus()};return a`
${o.map(({text:r})=>a`<p class="card bad strong" role="alert">${r}</p>`)}
${s&&n?oe(s,()=>e.showCard("mine")):c}
${Zr(e,t)}
${t.games.length>0?sl(e,t):c}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">What is kept</h2>
${t.notes.filter(r=>!o.includes(r)).map(j)}
${bt(e,t.buttons,i)}
</section>`}function Zr(e,t){let s=a`<p class="muted">None yet. Every match in a room that you open is kept here.</p>`;return a`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Matches in your rooms</h2>
${t.matches.length>0?tl(e,t):s}
</section>`}function tl(e,t){let s=Do(t.matches,e.choices),n=new Set(k.recall("ticked")),o=new Set(t.matches.map(({key:p})=>p).filter(p=>n.has(p))),i=p=>{k.remember("ticked",[...p]),e.app.redraw()},r=({key:p,at:$,summary:f})=>{let b=()=>i(o.delete(p)?o:o.add(p));return a`
<label class="switch">
<input type="checkbox" aria-label="Tick the match of ${qt($)}: ${f}"
.checked=${o.has(p)} @change=${b}>
</label>`},l=()=>i(o.size>0?[]:s.map(({key:p})=>p)),d=Pe("/my/league",Fo(t,o,e.choices)),h=a`
<div class="league-bar">
<button class="small" @click=${l}>${o.size>0?"Untick all":"Tick all"}</button>
<a class="button primary" href=${d}>
League table <small>${el(t.matches.length,s.length,o.size)}</small>
</a>
</div>`,u=a`<p class="muted" role="status">No match was played between those dates.</p>`;return a`
<div class="dates">${Go(e,"from","From")}${Go(e,"to","To")}</div>
${s.length>0?Ko(e,"page",s,r):u}
${s.length+o.size>0?h:c}`}function el(e,t,s){return s>0?s===1?"1 ticked match":`${s} ticked matches`:t===1?"This match":t===e?`All ${e} matches`:`These ${t} matches`}function Go(e,t,s){let n=o=>e.choose({[t]:o.target.value,page:""});return a`
<label class="field">${s}
<input type="date" max="9999-12-31" value=${e.choices.get(t)??""} @change=${n}>
</label>`}function sl(e,{games:t}){return a`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">Your own games</h2>
${Ko(e,"games-page",t,()=>c)}
</section>`}function Ko(e,t,s,n){let o=Math.ceil(s.length/Fs),i=parseInt(e.choices.get(t)??"")||1,r=Math.min(Math.max(i,1),o),l=s.slice((r-1)*Fs,r*Fs),d=u=>{var p;e.choose({[t]:u===1?"":String(u)}),e.app.announce(`Page ${u} of ${o}`),(p=document.getElementById(`${t}-title`))==null||p.focus()},h=a`
<div class="pager">
<button ?disabled=${r===1} @click=${()=>d(r-1)}>Newer</button>
<span>Page ${r} of ${o}</span>
<button ?disabled=${r===o} @click=${()=>d(r+1)}>Older</button>
</div>`;return a`
<ul class="lines">${l.map(u=>a`<li>${n(u)}${nl(u)}</li>`)}</ul>
${o>1?h:c}`}function nl({key:e,at:t,title:s,summary:n,outcome:o}){return a`
<a href="${Wt}/${e}" data-subject=${e}
@click=${()=>k.remember("last-opened",e)}>
<strong>${qt(t)}</strong>
<bdi>${o}</bdi>
<small class="muted">${s} · ${n}</small>
</a>`}var Ws="same-names",Yo=8;function Vo(e){let t=new G(e,()=>({type:"show_league",choice:Wo(t.choices),same_names:t.choices.has(Ws)}));return $t(t,{up:Ut(),title:()=>"League table",draw:s=>ol(t,s)})}function ol(e,{league:t,notes:s,buttons:n}){return a`
<p aria-live="polite">${t.summary}</p>
${s.map(j)}
${t.can_merge_names?il(e):c}
${t.chart?rl(t.chart):c}
${t.rows.length>0?al(t):c}
${bt(e,n)}`}function il(e){let t=e.choices.has(Ws);return a`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>{e.choose({[Ws]:t?"":"yes"}),e.refresh()}}>
<span>
Count people of one name as one
<small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
</span>
</label>`}function al({headings:e,rows:t,legend:s,notices:n}){let o=t.map(i=>({...i,place:i.rank}));return a`
<div class="card">
${Be("The table",e,o)}
<p class="help">${s.join(" ")}</p>
${n.map(i=>a`<p class="help">${i}</p>`)}
</div>`}function rl({caption:e,width:t,height:s,left:n,right:o,bottom:i,levels:r,days:l,lines:d}){let h=r.map(({y:f,text:b})=>Yt`
<path class="grid" d="M${n} ${f}H${o}"/>
<text class="level" x=${n-Yo} y=${f}>${b}</text>`),u=l.map(({x:f,text:b})=>Yt`
<path class="grid" d="M${f} ${i}v${Yo}"/>
<text class="day" x=${f} y=${s}>${b}</text>`),p=d.map(({points:f,x:b,y:M},jt)=>Yt`
<g data-line=${jt+1}><polyline points="${f}"/><circle cx=${b} cy=${M} r="4"/></g>`),$=d.map(({name:f,rating:b},M)=>a`
<li>
<svg data-line=${M+1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
<bdi class="name">${f}</bdi> <span class="muted">${b}</span>
</li>`);return a`
<figure class="card chart">
<figcaption class="strong">${e}</figcaption>
<svg viewBox="0 0 ${t} ${s}" role="img" aria-label=${e}>${h}${u}${p}</svg>
<ul>${$}</ul>
</figure>`}function zo(e,t){let s=new G(e,()=>({type:"open_kept",key:t,round:Jo(s)}));return $t(s,{up:Ut(),title:n=>n?qt(n.line.at):"Your match",draw:n=>ll(s,n)})}function Jo({choices:e}){return Math.max(parseInt(e.get("round")??"")||1,1)}function ll(e,t){let{line:s,standings:n,notes:o,buttons:i}=t,r=()=>{e.giveWayTo(Ut().path),e.app.announce("It was deleted.")};return a`
<p>
<bdi class="strong">${s.outcome}</bdi>
<span class="help">${s.title} · ${s.summary}</span>
</p>
${o.map(j)}
${n?cl(n):c}
${bt(e,i,r)}
${dl(e,t)}`}function cl({headings:e,rows:t,caption:s}){return a`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">Standings</h2>
${Be("Standings",e,t)}
${s?a`<p class="help">${s}</p>`:c}
</section>`}function dl(e,{round:t,rounds:s}){let{rules:n}=t;return a`
<section class="card" aria-labelledby="round-title" .style=${v(n)}>
${s>1?hl(e,s):c}
<h2 id="round-title" aria-live="polite">${t.title}</h2>
${ul(t)}
<div class="small-boards">${t.boards.map(o=>pl(e,n,o))}</div>
${D(n)}
</section>`}function hl(e,t){let s=Jo(e),n=Array.from({length:t},(l,d)=>d+1),o=l=>{n.includes(l)&&(e.choose({round:String(l)}),e.refresh())},i=l=>o(Number(l.target.value)),r=n.map(l=>a`<option value=${l} .selected=${l===s}>Round ${l}</option>`);return a`
<div class="pager">
<button data-harmless ?data-unready=${s===1} @click=${()=>o(s-1)}>Earlier</button>
<select aria-label="Round" @change=${i}>${r}</select>
<button data-harmless ?data-unready=${s===t} @click=${()=>o(s+1)}>Later</button>
</div>`}function ul({rules:e,code:t}){return t===null?c:a`
<div class="secret" role="group" aria-label="The code">
${g(e,[...t])}<span class="caption" aria-hidden="true">The code</span>
</div>`}function pl(e,t,{name:s,rows:n,solved:o,status:i,accuracy:r,review:l}){let d=h=>a`<button class="small" @click=${async()=>{let p=await e.press(h);p&&Uo(t,p[0].page)}}>${h.label}</button>`;return a`
<div class="small-board" role="group" aria-label=${s} ?data-solved=${o}>
<h3><bdi class="name">${s}</bdi></h3>
<p class="muted">${i}</p>
<ol class="rows small">${n.map((h,u)=>R(t,h,u+1))}</ol>
<div class="verdict"><strong>${r}</strong>${l?d(l):c}</div>
</div>`}function Xo(e,t,s){return t==="league"?Vo(e):s===void 0?jo(e):zo(e,s)}function Qo(e,{cover:t,question:s}){var n;return a`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${s.status}</p>
<p class="bad" role="status">${(n=e.notice)==null?void 0:n.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>e.answer()}>${s.button}</button>
</section>`}function Zo(e,t){var d;let s=(d=e.admission.visitor)==null?void 0:d.card,n=`told-of-results:${s}`,o=`${e.code} ${t.number}`;if(!s||(m.recall(n)??o)!==o)return c;m.remember(n,o);let i=()=>{m.remember(n,"answered"),e.app.redraw()},r=()=>{i(),Ss(e)},l=!is(s);return a`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${l?"Save your card: it brings them back on any device.":c}
</p>
<div class="tools">
${l?a`<button @click=${r}>Save my card</button>`:c}
<button @click=${i}>${l?"Later":"OK"}</button>
</div>
</div>`}function ti(e,t){var d;let{question:s,round:n}=t,o=He(t),i=n!=null&&n.over?"":n==null?void 0:n.tally,r=a`<p ?data-my-turn=${s.kind==="guess"}>${s.status}</p>`,l=s.kind==="guess"&&((d=N(t))==null?void 0:d.rows.length)===0;return a`
<div class="dock" ?data-composing=${e.isComposing}>
${t.facts?gt(t.rules,t.facts):c}
${o?ro(t):c}
${o&&t.settings.local?ml(t):c}
${n&&o&&t.leaving?Zo(e,n):c}
${n!=null&&n.proposals.length?Ee(e,t,n):c}
<div class="messages" role="status">
${t.paused?a`<p class="paused">${t.paused}</p>`:c}
${n===null&&t.door.closed?a`<p class="muted">${t.door.closed}</p>`:c}
${n!=null&&n.just_solved?a`<p class="good">${n.just_solved}</p>`:c}
${i?a`<p class="muted" aria-live="off">${i}</p>`:c}
${s.kind==="code"?fl(e,s.label):c}
${s.status&&!t.paused?r:c}
${l?t.briefing.map(h=>a`<p class="muted">${h}</p>`):c}
${t.codes_left?a`<p class="muted">${t.codes_left}</p>`:c}
${gl(e)}
</div>
${so(e,t)}
</div>`}function ml({standings:e,standings_caption:t}){return a`
<p class="score" role="group" aria-label="Score">
${e.map(({text:s})=>a`<bdi>${s}</bdi> `)}
<small class="help">${t}</small>
</p>`}function He(e){return e.round_result.length>0&&e.presentation===null}function fl({secretShown:e},t){return a`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${e?"Let nobody peek!":"Tap Show to see them."}</p>`}function gl({notice:e}){return e?a`<p class="notice ${e.tone}">${e.text}</p>`:c}var $l=6,bl=3,wl=4;function ei(e,t,s){let n=s.boards.filter(({seat:i})=>{var r;return i===((r=s.reveal)==null?void 0:r.seat)}),o=s.boards.filter(i=>!n.includes(i));return a`
${ue(e,s)}
<section class="board" data-measured aria-label="Boards">
${ke(e,t,s)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board">
${[...n,...o].map(i=>yl(e,t,s,i))}
</div>
</section>`}function yl(e,t,{boards:s,reveal:n},o){let i=s.length>wl?bl:$l,r=Nt(t,o,i);(n==null?void 0:n.seat)===o.seat&&(r=Nt(t,{...o,rows:n.rows,rows_left_out:0},n.rows.length));let l=ye(t,o);return a`
<div class="small-board" ?data-solved=${o.solved} ?data-clickable=${l}
@click=${l?()=>e.send({...l.command,passing:!0}):void 0}>
<h2><bdi class="name">${o.name}</bdi> ${ct(e,o)}</h2>
${J(o)}
${r}
</div>`}var vl=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]),si=/^[A-Z0-9]$/,kl=/^(?:Key|Digit)(.)$/;function ni(e,t){var l;let s=t.target,n=t.ctrlKey||t.metaKey||t.altKey,o=document.querySelector("dialog[open]")!==null;if(e.view===null||o||n||s.closest("input"))return;let i=Sl(e.view.rules,t),r=ve(e.view).find(({action:d})=>d.word===vl.get(t.key));if(r)_e(e,r);else if(t.key==="Enter"&&!s.closest("button, a"))(l=document.querySelector("[data-enter]"))==null||l.click();else if(e.isComposing&&t.key==="Backspace")e.edit(d=>d.takeBackLast());else if(e.isComposing&&ii(e.view.rules,i))e.edit(d=>d.place(i));else if(e.isComposing&&si.test(i))e.notify({text:`There is no peg "${i}". Choose one of those below.`,tone:"bad"});else return;t.preventDefault(),s.blur()}function oi(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function Sl(e,{key:t,code:s}){var o;let n=t.toUpperCase();return ii(e,n)||si.test(n)?n:((o=kl.exec(s))==null?void 0:o[1])??n}function ii(e,t){return e.symbols.some(s=>s.symbol===t)}var _l=3;function ai(e,t){let s=t.boards.filter(l=>!l.is_mine&&l.seat!==t.featured);if(s.length===0||t.code.state==="typing")return c;let n=l=>{var d,h;return((h=(d=x(l.rows))==null?void 0:d.clue)==null?void 0:h.exact)??0},o=s.sort((l,d)=>n(d)-n(l)||A(l)-A(d)).slice(0,_l),i=e.top_only?0:s.length-o.length+t.boards_left_out,r=o.map(l=>a`
<span class="rival" ?data-solved=${l.solved}>
<bdi class="name">${l.name}</bdi>
<span class="muted">
${e.solo?l.status.text:A(l)}
</span>
${at(e.rules,l)}
</span>`);return a`
<div class="rival-strip" aria-hidden=${!e.solo}>
${r}${i>0?a`<span class="muted">+${i}</span>`:c}
</div>`}var ri=5;function qs(){let e=document.querySelectorAll(".board > .rows > .row"),t=[...e].filter(o=>o.matches(".played, .sent, .current")),s=x(t)??e.item(0),n=s==null?void 0:s.parentElement;if(s&&n){let o=s.getBoundingClientRect(),i=n.getBoundingClientRect(),r=Math.max(0,o.bottom+ri-i.bottom),l=Math.max(0,i.top-o.top+ri);n.scrollTop+=r-l}}function li(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}function ci(){var e;(e=document.querySelector(".row[data-cited]"))==null||e.scrollIntoView({block:"nearest"})}function Us(e,t,s,n){let o=()=>e.show(null);return a`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${o} @click=${r=>{r.target===r.currentTarget&&o()}}>
<div class="sheet-head">
<h2 id="${t}-title">${s}</h2>
<button @click=${o}>Close</button>
</div>
<div class="sheet-body">${n}</div>
</dialog>`}function Gs(e,t){let s=document.getElementById(e);t&&!s.open?Vt(s):!t&&s.open&&s.close()}function di(e,t){var n;let s=a`<button @click=${()=>Ae(e)}>Show the QR code</button>`;return a`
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
${t.briefing.map(o=>a`<p>${o}</p>`)}
${D(t.rules)}
<button @click=${()=>ks(e)}>How to play</button>
</div>
</section>`}var xl=7,Al=3,js=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)");function hi(e,t){let s=new ut(e,t,{isBigScreen:!1}),n=new C;n.add(window,"keydown",h=>ni(s,h)),n.add(window,"resize",qs),n.add(js,"change",()=>e.redraw());let o=Gt(qs),i=Gt(li),r=Gt(ci),l=Gt(h=>e.announce(h)),d=Gt(()=>no(s));return{draw:()=>s.view?Tl(s,s.view):he(s.admission),settle(){let{view:h,draft:u,notice:p,panelShown:$}=s;if(h===null){l("");return}h.leaving&&xt(),Gs("menu",s.sheet===mt),Gs("sheet",s.sheet!==null&&s.sheet!==mt);let f=N(h),b=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,M=[h.presentation,h.focus,h.question,u,p,$];o(JSON.stringify([f==null?void 0:f.rows.length,b,M])),r(JSON.stringify([f==null?void 0:f.cited_rows,p])),i(JSON.stringify([h.chat,$])),l(Te(h)),h.is_owner&&h.round===null&&!h.cover&&d(h.room)},close(){n.removeAll(),s.close()}}}function Tl(e,t){var h,u;let s=t.solo||t.settings.local,n=!s&&(e.panelShown||js.matches),{round:o,presentation:i}=t,r=N(t),l=!i&&!r&&((o==null?void 0:o.boards.length)??0)>=xl,d=He(t)||((r==null?void 0:r.rows.length)??0)>=Al;return a`
<div class="room" ?data-crowd=${l} ?data-solo=${s} ?data-panel-shown=${e.panelShown}
.style=${v(t.rules)} @mousedown=${oi}
?data-asks-first=${t.leaving} @cancel=${()=>_s(e,t)}>
${ao(e,t)}
<main ?data-covering=${e.panelShown&&!js.matches}
@cancel=${()=>e.togglePanel()}>
<div class="play" ?data-presenting=${i} ?data-needs-height=${d}
?data-facts=${t.facts??(i==null?void 0:i.facts)}
?data-podium=${t.podium&&He(t)}>
${t.cover?Qo(e,t):[Cl(e,t),ti(e,t)]}
</div>
${n?lo(e,t):c}
</main>
${Us(e,"menu",mt.title,io(e,t))}
${Us(e,"sheet",((h=e.sheet)==null?void 0:h.title)??"",(u=e.sheet)==null?void 0:u.draw())}
</div>`}function Cl(e,t){let{round:s,presentation:n}=t;if(s===null)return di(e,t);if(n)return _o(n);let o=N(t);if(o===void 0)return ei(e,t,s);let i=!o.is_mine&&s.code.state!=="typing",r=a`
<h2 class="board-title">
<bdi>${s.featured_title}</bdi> ${Rt(o.status,e.now)}
</h2>`;return a`
${i?r:ai(t,s)}
${jn(e,t,s,o)}
${D(t.rules)}`}function Gt(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var Ks=/^#card=/i,ui=document.getElementById("app"),El=document.getElementById("announcer"),De=class{shownPath=location.pathname;#t=null;#e=location.pathname;async route(){var s;let t=location.pathname;this.shownPath=t,(s=this.#t)==null||s.close(),this.#t=null,P(null,ui),this.announce(""),Ks.test(location.hash)&&await Ol(),t===location.pathname&&this.#t===null&&(this.#t=Rl(this,t),this.redraw())}go(t){history.pushState(null,"",t),this.route()}redraw(){var t,s;this.#t&&(P(this.#t.draw(),ui),Ne(),(s=(t=this.#t).settle)==null||s.call(t))}announce(t){P(t,El)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function Ol(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),E("take",{link:e})}function Rl(e,t){let[s,n,o]=t.split("/").filter(r=>r!==""),i=s==="my"&&n!==void 0;return document.documentElement.classList.toggle("showing-results",i),s===void 0?Po(e):i?Xo(e,n,o):(n==null?void 0:n.toLowerCase())==="watch"?Eo(e,s.toUpperCase()):hi(e,s.toUpperCase())}function Nl(){let e=new De;Ll(),Fn(),addEventListener("resize",Ne),addEventListener("popstate",()=>{(Ks.test(location.hash)||cn(e.shownPath))&&e.route()}),addEventListener("click",t=>Ml(e,t)),e.route()}function Ll(){var t;let e={name:"--scheme",syntax:"<color>",inherits:!0,initialValue:"white"};(t=CSS.registerProperty)==null||t.call(CSS,e)}function Ml(e,t){let s=t.target.closest("a[href^='/']:not([target])"),n=t.ctrlKey||t.metaKey||t.shiftKey;s instanceof HTMLAnchorElement&&!n&&(t.preventDefault(),e.go(s.pathname+s.search))}return bi(Il);})();
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
