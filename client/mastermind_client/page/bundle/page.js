"use strict";var mastermind=(()=>{var Xe=Object.defineProperty;var Li=Object.getOwnPropertyDescriptor;var Ii=Object.getOwnPropertyNames;var Pi=Object.prototype.hasOwnProperty;var Bi=(e,t)=>{for(var s in t)Xe(e,s,{get:t[s],enumerable:!0})},Hi=(e,t,s,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Ii(t))!Pi.call(e,o)&&o!==s&&Xe(e,o,{get:()=>t[o],enumerable:!(n=Li(t,o))||n.enumerable});return e};var Di=e=>Hi(Xe({},"__esModule",{value:!0}),e);var gc={};Bi(gc,{start:()=>pc});var is=globalThis,ln=e=>e,Zt=is.trustedTypes,cn=Zt?Zt.createPolicy("lit-html",{createHTML:e=>e}):void 0,fn="$lit$",F=`lit$${Math.random().toFixed(9).slice(2)}$`,gn="?"+F,Fi=`<${gn}>`,et=document,At=()=>et.createComment(""),Et=e=>e===null||typeof e!="object"&&typeof e!="function",rs=Array.isArray,Wi=e=>rs(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Qe=`[ 	
\f\r]`,Tt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,dn=/-->/g,hn=/>/g,Z=RegExp(`>|${Qe}(?:([^\\s"'>=/]+)(${Qe}*=${Qe}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),un=/'/g,pn=/"/g,$n=/^(?:script|style|textarea|title)$/i,as=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),r=as(1),te=as(2),bc=as(3),Ct=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),mn=new WeakMap,tt=et.createTreeWalker(et,129);function bn(e,t){if(!rs(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return cn!==void 0?cn.createHTML(t):t}var qi=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=Tt;for(let l=0;l<s;l++){let d=e[l],h,u,p=-1,g=0;for(;g<d.length&&(a.lastIndex=g,u=a.exec(d),u!==null);)g=a.lastIndex,a===Tt?u[1]==="!--"?a=dn:u[1]!==void 0?a=hn:u[2]!==void 0?($n.test(u[2])&&(o=RegExp("</"+u[2],"g")),a=Z):u[3]!==void 0&&(a=Z):a===Z?u[0]===">"?(a=o??Tt,p=-1):u[1]===void 0?p=-2:(p=a.lastIndex-u[2].length,h=u[1],a=u[3]===void 0?Z:u[3]==='"'?pn:un):a===pn||a===un?a=Z:a===dn||a===hn?a=Tt:(a=Z,o=void 0);let m=a===Z&&e[l+1].startsWith("/>")?" ":"";i+=a===Tt?d+Fi:p>=0?(n.push(h),d.slice(0,p)+fn+d.slice(p)+F+m):d+F+(p===-2?l:m)}return[bn(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},Ot=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,l=t.length-1,d=this.parts,[h,u]=qi(t,s);if(this.el=e.createElement(h,n),tt.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=tt.nextNode())!==null&&d.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(fn)){let g=u[a++],m=o.getAttribute(p).split(F),$=/([.?@])?(.*)/.exec(g);d.push({type:1,index:i,name:$[2],strings:m,ctor:$[1]==="."?es:$[1]==="?"?ss:$[1]==="@"?ns:ct}),o.removeAttribute(p)}else p.startsWith(F)&&(d.push({type:6,index:i}),o.removeAttribute(p));if($n.test(o.tagName)){let p=o.textContent.split(F),g=p.length-1;if(g>0){o.textContent=Zt?Zt.emptyScript:"";for(let m=0;m<g;m++)o.append(p[m],At()),tt.nextNode(),d.push({type:2,index:++i});o.append(p[g],At())}}}else if(o.nodeType===8)if(o.data===gn)d.push({type:2,index:i});else{let p=-1;for(;(p=o.data.indexOf(F,p+1))!==-1;)d.push({type:7,index:i}),p+=F.length-1}i++}}static createElement(t,s){let n=et.createElement("template");return n.innerHTML=t,n}};function lt(e,t,s=e,n){var a,l;if(t===Ct)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,i=Et(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=lt(e,o._$AS(e,t.values),o,n)),t}var ts=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??et).importNode(s,!0);tt.currentNode=o;let i=tt.nextNode(),a=0,l=0,d=n[0];for(;d!==void 0;){if(a===d.index){let h;d.type===2?h=new Rt(i,i.nextSibling,this,t):d.type===1?h=new d.ctor(i,d.name,d.strings,this,t):d.type===6&&(h=new os(i,this,t)),this._$AV.push(h),d=n[++l]}a!==(d==null?void 0:d.index)&&(i=tt.nextNode(),a++)}return tt.currentNode=et,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},Rt=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=lt(this,t,s),Et(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==Ct&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Wi(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&Et(this._$AH)?this._$AA.nextSibling.data=t:this.T(et.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=Ot.createElement(bn(n.h,n.h[0]),this.options)),n);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let a=new ts(o,this),l=a.u(this.options);a.p(s),this.T(l),this._$AH=a}}_$AC(t){let s=mn.get(t.strings);return s===void 0&&mn.set(t.strings,s=new Ot(t)),s}k(t){rs(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(At()),this.O(At()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=ln(t).nextSibling;ln(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},ct=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=c}_$AI(t,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)t=lt(this,t,s,0),a=!Et(t)||t!==this._$AH&&t!==Ct,a&&(this._$AH=t);else{let l=t,d,h;for(t=i[0],d=0;d<i.length-1;d++)h=lt(this,l[n+d],s,d),h===Ct&&(h=this._$AH[d]),a||=!Et(h)||h!==this._$AH[d],h===c?t=c:t!==c&&(t+=(h??"")+i[d+1]),this._$AH[d]=h}a&&!o&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},es=class extends ct{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},ss=class extends ct{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},ns=class extends ct{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=lt(this,t,s,0)??c)===Ct)return;let n=this._$AH,o=t===c&&n!==c||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==c&&(n===c||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},os=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){lt(this,t)}};var Ze=is.litHtmlPolyfillSupport;Ze==null||Ze(Ot,Rt),(is.litHtmlVersions??=[]).push("3.3.3");var yn=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new Rt(t.insertBefore(At(),i),i,void 0,s??{})}return o._$AI(e),o};var N=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};var ls="sheet";function Nt(){history.state!==ls&&history.pushState(ls,"")}function ee(e){Nt(),e.showModal()}function wn(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==ls&&history.back(),!1)}var se="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",vn=new RegExp(se,"u"),Ui=`${se}+(?:[ \u200C\u200D]${se}+)*`,Gi="\u2068$&\u2069",ji=["view","page","remark","error","kept_list","kept_match","league"],cs=new Set;function _n(e){let t=JSON.parse(e);if(kn(t),vn.test(e)&&ji.includes(t.type)){let s=[...cs].filter(n=>vn.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${Ki(n)}(?! ?${se})`);xn(t,new RegExp([...s,Ui].join("|"),"gu"))}return t}function Sn(e){return cs.has(e.replace(/[\u2068\u2069]/g,""))}function kn(e){for(let[t,s]of Object.entries(e))Tn(e,t)&&typeof s=="string"?cs.add(s):s&&typeof s=="object"&&kn(s)}function xn(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",i=s==="text"&&"speaker"in e;o||i||Tn(e,s)||(typeof n=="string"?e[s]=n.replace(t,Gi):n&&typeof n=="object"&&xn(n,t))}}function Tn(e,t){return t==="name"&&"seat"in e}function Ki(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var An=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",ne=new WeakSet,ds=new WeakMap,Mt=new MutationObserver(En);function W(e,t){Mt.observe(t,{subtree:!0,childList:!0,characterData:!0}),En(Mt.takeRecords()),yn(e,t);let s=Mt.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(Cn),Mt.takeRecords(),Yi(t)}function Yi(e){for(let t of e.querySelectorAll(An))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(An)&&!Sn(t.textContent??"");t.translate!==s&&(t.translate=s)}}function En(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],l=n?a.indexOf(n)+1:0;a.splice(l,o.length,...i),t.set(s,a)}t.forEach((s,n)=>zi(n,s)),Mt.takeRecords()}function zi(e,t){for(let n of e.childNodes)t.includes(n)||ne.add(n);let s=e.firstChild;for(let n of t.filter(o=>!ne.has(o)))n instanceof Text&&n.parentNode===null?(ds.set(n,n.data||(ds.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>ne.has(n)&&n.parentNode!==e)&&Cn(e)}function Cn(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])ne.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=ds.get(t)??"")}var P=class{#t=document.createElement("dialog");#e="";constructor(){let t=this.#t;this.closed=new Promise(s=>t.addEventListener("close",s)),t.addEventListener("close",()=>t.remove()),t.addEventListener("click",s=>{s.target===t&&this.close()}),document.body.append(t),ee(t)}show(t,s){let n=r`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
${s}`;this.#t.setAttribute("aria-label",t),W(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var Vi=3;function _(e){if(e.failures===0)return c;let t=r`
<small>
Check that you are on the host's Wi-Fi, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return r`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=Vi?t:c}
</div>`}var hs="mastermind:",oe=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(hs+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(hs+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(hs)))t.removeItem(s)}catch{}}},f=new oe(()=>localStorage),k=new oe(()=>sessionStorage);function Lt(){return f.recall("cards")??{}}function st(e){return Lt()[e]}function On(e){return Object.keys(Lt()).some(t=>t!==e)}function ie({server:e="",card:t}){f.remember("cards",{[e]:t,...Lt()})}function us(e){let{[e]:t,...s}=Lt();t&&(f.remember("refused-cards",[...re(),t]),f.remember("cards",s))}function re(){return f.recall("refused-cards")??[]}async function Rn(e,t){let s=await e.request({...t,card:st(e.server)});return(s==null?void 0:s.code)!=="bad_card"?s:(us(e.server),e.request(t))}function ps(){f.forgetAll(),k.forgetAll()}function Nn(e,t){let s=Lt(),n=re();s[e]&&ps(),f.remember("cards",{...s,[e]:t}),f.remember("refused-cards",n)}function It(e){return[f.recall(`pass:${e}`)??[]].flat()}function ae(e,t){let s=It(e),n=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==n);f.remember(`pass:${e}`,[...o,{...n,...t}])}function Mn(e,t){let s=It(e).filter(n=>n.card!==t);f.remember(`pass:${e}`,s)}function Ln(e){return k.recall(`visit:${e}`)??{}}function dt(e,t){k.remember(`visit:${e}`,t)}function le({room:e,token:t,card:s,server:n}){ie({server:n,card:s}),ae(e,{token:t,card:s,server:n}),dt(e,{card:s,seated:!0}),f.remember("last-room",e)}function ce(){let e=f.recall("last-room");return It(e).some(({token:t})=>t)?String(e):null}var ht=["view"],ms=100,In=[250,500,1e3,2e3,3e3],Ji=5e3,Xi=1e3,Qi=4e3,Zi=4e3,tr=4096,er={code:"too_long",message:"That is too long to send. Shorten it."},sr=1012,nr=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),x={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},q=class{failures=0;server="";#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new N;#a;constructor(t){this.#a=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#d()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#b()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#l(ms)}),this.#l(ms)}stop(){this.#r.removeAll(),this.#b()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#i(t):Promise.resolve(x)}#i(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>tr?Promise.resolve(er):((o=this.#t)==null||o.send(n),new Promise(i=>this.#e.set(s,i)))}#l(t){this.#b(),this.#$(t,()=>this.#c())}#d(){let t=this.#y();setTimeout(()=>t==null?void 0:t.close(),Xi),this.#l(ms)}#c(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#h(s),s.onmessage=n=>this.#f(_n(n.data)),s.onclose=n=>this.#g(n.code),this.#t=s,this.#$(Ji,()=>this.#u())}async#h(t){this.#m();let s=await this.#i({type:"hello"});t===this.#t&&(s?this.#u():this.#a.opened())}#f(t){this.failures=0,this.#m(),t.type==="done"?this.#p(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#p(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type!=="pong"&&this.#a.received(t)}#p(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#m(){this.#$(Qi,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#$(Zi,()=>this.#u())})}#g(t){var n,o;let s=nr.get(t);s?(this.stop(),(o=(n=this.#a).dismissed)==null||o.call(n,s)):t===sr?this.#l(0):this.#u()}#u(){let t=In[Math.min(this.failures,In.length-1)];this.failures+=1,this.#l(t*(.5+Math.random()/2)),this.#a.failed()}#b(){var t;(t=this.#y())==null||t.close()}#y(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#p(s,x);return t}#$(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var ut=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new q({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:st(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,this.connection.request({...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=n,n}};function de(e){f.remember("saved-card",e)}function fs(e){return f.recall("saved-card")===e}function he(e,t){return fs(e)?c:r`
<div class="card reminder" role="note">
<p>
<strong>Save your card, to keep your results.</strong>
This browser forgets it when the game's address changes.
</p>
<button @click=${t}>Save my card</button>
</div>`}var ue=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new ut({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#o(t),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||ce()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&Nn(s.server,t.card),this.typed&&de(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;ps(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;if(((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),this.card!==void 0){let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},this.card);this.mine=s[0]??this.mine,this.problem=(n==null?void 0:n.message)??""}this.#t!==void 0&&await this.#n(this.#t),this.#e.redraw()}async#n(t){await this.#o(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#o(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function pt(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var gs=4;function pe(e,t){if(e.length===0)return c;let s="";e.forEach((o,i)=>{for(let a of o.matchAll(/1+/g)){let l=a[0].length;s+=`M${a.index+gs} ${i+gs}h${l}v1h-${l}z`}});let n=e.length+2*gs;return r`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var Pn="My Mastermind card",Bn=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function $s({card:e,qr:t}){let s=e.split("-").map(n=>r`<span>${n}</span> `);return r`
<div class="card-face">
<p class="code">${s}</p>
${pe(t,"QR code of your card")}
</div>`}function Hn({card:e,link:t}){let s=[Pn,"",e,"",...Bn,"",t??"",""].join(`
`);pt({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function Dn(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=Bn.map(i=>r`<p>${i}</p>`);W(r`<h1>${Pn}</h1>${$s(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var or={mine:{title:"My card",draw:ir},type:{title:"I have a card",draw:cr},take:{title:"Use this card?",draw:dr},forget:{title:"Not you?",draw:hr}},bs=r`<p class="muted" role="status">Asking the server…</p>`;async function M(e,t={}){let s=new P,n=()=>{let{title:i,draw:a}=or[o.step],l=r`
<div class="sheet-body my-card">
${_(o.asker.connection)}
${a(o,s)}
</div>`;s.show(i,l)},o=new ue(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function ir(e,t){let s=r`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return r`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?ar(e,e.mine,t):rr(e)}
${e.options.inRoom?c:s}
${lr()}`}function rr({asker:e,card:t,problem:s}){return s?r`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?r`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:bs}function ar(e,t,s){let n=i=>()=>{de(t.card),i()},o=r`
${$s(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return r`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:c}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>Dn(t,s.closed))}>Print it</button>
<button @click=${n(()=>Hn(t))}>Save it as a file</button>
</div>`}function lr(){let e=re();return e.length===0?c:r`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>r`<li class="address">${t}</li>`)}</ul>
</details>`}function cr(e){return r`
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
</form>`}function dr(e,t){if(e.offered===null)return bs;let s=r`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${Fn(e)}`;return r`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function hr(e,t){let{asker:s,card:n,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!n)&&s.connection.failures===0)return bs;let l=r`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return r`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${Fn(e)}
${s.server!==null&&On(s.server)?l:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function Fn(e){return e.mayHaveResults?e.mine===null?r`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:r`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:c}function E(e){return e[e.length-1]}function U(e,t){let s=(t==null?void 0:t.exact)??0,n=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return r`
<span class="keys counted" aria-hidden="true">
${s}<span class="key exact"></span>${n}<span class="key partial"></span>
</span>`;let o=Array(e.pegs).fill("hole");return o.fill("exact",0,s).fill("partial",s,s+n),r`
<span class="keys" aria-hidden="true">
${o.map(i=>r`<span class="key ${i}"></span>`)}
</span>`}function nt(e,t){let s=E(t.rows);return s===void 0?c:r`${U(e,s.clue)}<span class="unseen">${mt(s)}</span>`}function mt(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function Wn(e){var o,i;let n=((((o=e.clue)==null?void 0:o.text)??mt(e)).match(/[^,]+,?/g)??[]).map(a=>r`<span class="phrase">${a.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?r`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function G(e){if(e.by_place)return r`
<p class="legend">
${Pt("mark exact","Tick:",e.exact_meaning)}
${Pt("mark partial","Arrows:",e.partial_meaning)}
${Pt("mark miss","Dash:",e.miss_meaning)}
</p>`;let t=r`<span><strong>${e.miss_mark}:</strong>${e.miss_meaning}</span>`;return r`
<p class="legend">
${Pt("key exact","Black:",e.exact_meaning)}
${Pt("key partial","White:",e.partial_meaning)}
${e.miss_mark?t:c}
</p>`}function Pt(e,t,s){return r`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function me(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}var j="?",K="",ur=new Map([["x","exact"],["o","partial"],["-","miss"]]);function w(e,t,{held:s=!1,mark:n="",onClick:o}={}){let i=/[A-Z]/.test(t)&&L(e,t)===t,a=ur.get(n),l=a?r`<span class="mark ${a}"></span>`:c;return r`<span class="peg" data-symbol=${t} ?data-letter=${i} ?data-held=${s}
?data-clickable=${o} @click=${o}>${t}${l}</span>`}function L(e,t){var s;return t===K?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===j?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function y(e,t,s=n=>w(e,n)){let n=t.map(o=>L(e,o)).join(", ");return r`<span class="pegs" role="img" aria-label=${n}>${t.map(s)}</span>`}function ft(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?j:K)}function S(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var fe={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},qn="RYBG",pr=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:qn,exact:4,partial:0}}];function ys(e){let t=new P,s=()=>{t.close(),e==null||e()},n=r`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${S(fe)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${y(fe,[...qn])}</div>
</section>
${pr.map(mr)}
${e?r`<button @click=${s}>This game's rules</button>`:c}
</div>`;t.show("How to play",n)}function mr({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return r`
<section>
<div class="picture">
${y(fe,[...t])}
${U(fe,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function ge(){return r`<button @click=${()=>ys()}>How to play</button>`}function gt(){let e=[..."RYBG"].map(t=>r`<span class="peg" data-symbol=${t}>${t}</span>`);return r`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}function $e(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}function be(e){return r`
<div class="outside">
<header>${gt()}</header>
<main class="card">${fr(e)}</main>
</div>`}function fr(e){return e.stage==="shut out"?Sr(e):e.stage==="door"?$r(e):e.stage==="who"?_r(e):r`
<h1>Room <span class="code">${e.code}</span></h1>
<p class="muted">Connecting…</p>
${_(e.connection)}`}function gr(e){let t=r`<span translate="no" dir="auto">${e.owner}</span>`;return r`<p class="muted">${t} · ${$e(e)}</p>`}function $r(e){let{listing:t,visitor:s}=e;return r`
<h1>Room <span class="code">${e.code}</span></h1>
${t?gr(t):c}
${_(e.connection)}
${s==null?void 0:s.seats.map(n=>br(e,n))}
${s!=null&&s.isCardSeated?r`<h2>Or are you someone else?</h2>`:c}
${yr(e)}
${s?vr(e,s):c}
${ge()}
<a class="quiet" href="/">See the open rooms</a>`}function br(e,t){return r`
<button class="primary" ?disabled=${e.isKnocking} @click=${()=>e.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function yr(e){let{listing:t,refusal:s,visitor:n,isKnocking:o}=e,i=n==null?void 0:n.isCardSeated,a=(t==null?void 0:t.password)??!0,l=s!==null&&(t!==null||s.code!=="password_required"),d=r`
<label class="field">Name
<input name="name" required ?autofocus=${!i} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${e.name}>
</label>`,h=r`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${e.password}>
</label>`,u=r`
<button class=${i?"":"primary"} name="play" ?disabled=${o}>Play</button>`;return r`
<form class="stack" @submit=${p=>wr(e,p)}>
${n?d:c}
${a?h:c}
${l?r`<p class="bad" role="alert">${s.message}</p>`:c}
${n?u:c}
<button name="watch" formnovalidate ?disabled=${o}>Watch</button>
</form>`}function wr(e,t){var n;t.preventDefault();let s=new FormData(t.target);e.answer({name:String(s.get("name")??"").trim(),password:String(s.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function vr(e,t){let s=o=>M(o,{onChange:()=>e.changePerson()}),n=!!(t.card||t.name);return r`
<div class="tools">
<button @click=${()=>s("type")}>I have a card</button>
${n?r`<button @click=${()=>s("forget")}>Not me</button>`:c}
</div>`}function _r(e){var n;let t=r`<bdi translate="no">${(n=e.visitor)==null?void 0:n.name}</bdi>`,s=r`<bdi translate="no">${e.name}</bdi>`;return r`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${_(e.connection)}
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!1)}>
<span>Yes, but call me ${s}</span>
</button>
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>e.returnToDoor()}>Back</button>`}function Sr(e){let{title:t,text:s,retry:n}=kr(e),o=r`
<button class="primary" @click=${()=>e.tryAgain()}>${n}</button>`;return r`
<h1>${t}</h1>
<p role="alert">${s}</p>
${n?o:c}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function kr({code:e,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${e} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${e}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${e} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${e}.`};default:return{title:`Cannot enter room ${e}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}function b({name:e,color:t},s=""){return r`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function Bt({name:e,extras:t}){return t?`${e} (${t})`:e}function Y({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":B(e.filter(o=>s.includes(o.seat)))}function B(e){return e.map(Bt).join(", ")}function v(e){return e?r`<small class="small-print"><bdi>${e}</bdi></small>`:c}var Un=10;function Ht({text:e,tone:t,ticking:s,deadline:n},o){if(n===null)return r`<span class="status ${t}">${e}</span>`;let[i,a]=s.split("{time}"),l=r`<span class="time">${ws(n-o)}</span>`;return r`<span class="status ${t}">${i}${l}${a}</span>`}function $t({connection:e,now:t},{status:s}){return Ht(e.failures>0?{...s,deadline:null}:s,t)}function ot({name:e,closeness:t}){if(t===null)return c;let{share:s,text:n,brief:o}=t;return r`
<div class="closeness" role="meter" aria-label="How close ${e} is" aria-valuetext=${n}
aria-valuenow=${Math.round(s*100)}>
<span class="track"><span class="fill" .style=${`--share: ${s}`}></span></span>
<span class="left">${o}</span>
</div>`}function ye({connection:e,now:t},{clock:s}){if(s===null||e.failures>0)return c;let{label:n,deadline:o,since:i,stopped_at:a}=s,l=a??0;return o!==null?l=o-t:i!==null&&(l=Math.floor(t-i)),r`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&l<=Un}>
<bdi>${n}</bdi> <strong>${ws(l)}</strong>
</div>`}function Gn(e,t){return e===null?c:r`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${e-t<=Un}>${ws(e-t)}</span>`}function ws(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var z=5;function I(e,t,s,{isCited:n,isDiscussed:o,onPegClick:i}={}){var h;let a=Array(e.pegs).fill(t.clue?j:K),l=((h=t.clue)==null?void 0:h.places)??"",d=(u,p)=>w(e,u,{mark:l[p],onClick:i?()=>i(p,u):void 0});return r`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n} ?data-discussed=${o}>
<span class="turn">${s}</span>
${y(e,t.code?[...t.code]:a,d)}
${l?c:U(e,t.clue)}
<span class="words">
${l?r`<span class="unseen">${mt(t)}</span>`:Wn(t)}
${t.note?r`<bdi class="note">${t.note}</bdi>`:c}
</span>
</li>`}function it(e,t){return r`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${y(e,Array(e.pegs).fill(K))}
${we(e)}
</li>`}function we(e){return e.by_place?c:U(e,null)}function ve({rules:e,round:t},s,n){let o=s.rows.slice(-n),i=C(s)-o.length+1,a=o.map((m,$)=>I(e,m,i+$)),d=s.rows.some(m=>m.clue)?bt(s):t==null?void 0:t.boards.some(bt);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(it(d?me(e):e,i+a.length));let h=i-1,u=`${h} earlier ${h===1?"row":"rows"} not shown`,p=s.finished||a.length>=e.guesses,g=r`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return r`
${h>0?r`<p class="shortened">${u}</p>`:c}
<ol class="rows small" ?data-clues-only=${d}>${a}</ol>
${h>0||p?c:g}`}function C(e){return e.rows_left_out+e.rows.length}function bt({rows:e}){return e.some(t=>t.clue&&!t.code)}function R(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function H({team:e}){return e.length>0}var Ss="button, a, label, summary, [data-clickable]",rt=null,Kn=0,ks=new Set,_e=new Map,Dt=!1,jn=0;function at(e){let t=Se();e();for(let{control:s,meaning:n,box:o}of Se()){let i=t.filter(l=>Ft(l.box,o)),a=i.some(l=>l.meaning===n&&Ft(l.box,Cr(o)));i.length>0&&!a&&!ke(s)&&xr(s)}Wt()}function xr(e){let t=()=>{_e.delete(e),Wt()};clearTimeout(_e.get(e)),_e.set(e,setTimeout(t,600))}function Tr(e){if(Ar(e)){Jn(e);return}let t=Vn(e);(!vs(e)||t&&ke(t))&&(Dt=!1);let s=vs(e)&&t?t.getBoundingClientRect():xs(e,16),n=Se().filter(o=>Ft(o.box,s)).filter(o=>o.control!==t||ke(t)).map(o=>o.meaning);_s(),rt={box:s,awake:n},Kn=setTimeout(_s,600),Wt()}function Ar(e){if(e.target instanceof HTMLDialogElement)return rt!==null&&Ft(rt.box,xs(e,0));let t=Vn(e);return t!==null&&zn(t)&&!(vs(e)&&ke(t))}function vs(e){return e.detail===0}function Er(e){e.key==="Enter"?e.repeat||Dt?Jn(e):(Dt=!0,clearTimeout(jn),jn=setTimeout(()=>Dt=!1,600)):e.key!==" "&&Yn()}function Yn(){Dt=!1,_s()}function _s(){clearTimeout(Kn),rt=null,ks.clear(),Wt()}function Wt(){if(rt)for(let{control:e,meaning:t,box:s}of Se())Ft(s,rt.box)&&!rt.awake.includes(t)&&ks.add(e);for(let e of document.querySelectorAll(`${Ss}, [aria-disabled]`))zn(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function Se(){return[...(document.querySelector("dialog[open]")??document).querySelectorAll(Ss)].map(s=>{let{action:n,subject:o}=s.dataset,i=n||o?`${n} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function zn(e){return ks.has(e)||_e.has(e)}function ke(e){return e.matches("[data-harmless], label")}function Vn({target:e}){return e instanceof Element?e.closest(Ss):null}function Jn(e){e.preventDefault(),e.stopImmediatePropagation()}function xs({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function Cr({left:e,top:t,right:s,bottom:n}){return xs({x:(e+s)/2,y:(t+n)/2},0)}function Ft(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Xn(){addEventListener("click",Tr,{capture:!0}),addEventListener("keydown",Er,{capture:!0}),addEventListener("input",Yn,{capture:!0}),new MutationObserver(Wt).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var qt=class{pass={};seats=[];#t;#e;constructor(t,s){this.#t=t,this.#e=s}get card(){return this.pass.card??this.#s}get cards(){let t=[this.#s,...this.#n.map(({card:s})=>s)];return[...new Set(t.flatMap(s=>s??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:s})=>s&&!t.includes(s))}get name(){return(this.card===this.#s?f.recall("name"):this.pass.name)??""}get visit(){return Ln(this.#t)}findPass(){let t=this.visit.card??this.#s;this.pass=this.#n.find(s=>!s.card||s.card===t)??{}}async findSeats(){let t=[];for(let s of this.cards){let{refusal:n,name:o}=await this.#r(s);if((n==null?void 0:n.code)==="bad_card")this.doWithout(s);else{if(n)return n;o&&t.push({card:s,name:o})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:s,password:n}){var l;let{server:o,token:i,card:a=this.pass.card}=t;if(i)le({...t,card:a});else{let d={name:s??((l=this.visit.watching)==null?void 0:l.name)??"",password:n};ie(t),ae(this.#t,{card:a,server:o}),dt(this.#t,{card:a,watching:d})}this.findPass(),s&&this.keepName(s)}keepName(t){this.card===this.#s?f.remember("name",t):this.#o({name:t});let{card:s,watching:n}=this.visit;n&&dt(this.#t,{card:s,watching:{...n,name:t}})}resumeVisit(){dt(this.#t,{card:this.pass.card,seated:!0})}endVisit(){dt(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#o({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#s&&us(this.#e.server),Mn(this.#t,t),this.findPass()}get#s(){return st(this.#e.server)}get#n(){let{server:t}=this.#e;return It(this.#t).filter(s=>!s.card||s.server===t)}#o(t){this.pass={...this.pass,...t},ae(this.#t,{card:this.pass.card,...t})}async#r(t){let s=await this.#e.hello({card:t,room:this.#t});return s.banned&&t===this.card?this.keepName(""):s.given_name&&t===this.card&&this.keepName(s.given_name),s}};var Or=2e3,Qn=["rate_limited","storage_failed","too_many_attempts"],Zn=["password_required","wrong_password","banned"],Rr=["bad_name","too_long","room_locked","room_full",...Zn,...Qn],Nr={code:"bad_token",message:"Your seat is gone. You can join again."},xe=class{stage="connecting";listing=null;refusal=null;#t=null;#e=null;#s=0;#n;constructor(t,s,n,{isBigScreen:o,onOutside:i}){this.app=t,this.code=s,this.connection=n,this.#n=i,this.visitor=o?null:new qt(s,n);let a=this.visitor?this.visitor.visit.watching:f.recall(`big-screen:${s}`);this.password=(a==null?void 0:a.password)??"",addEventListener("storage",this.#h)}close(){clearTimeout(this.#s),removeEventListener("storage",this.#h)}get isKnocking(){return this.#t!==null}get name(){var t,s,n;return((t=this.#e)==null?void 0:t.name)??((s=this.visitor)!=null&&s.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#c("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:s}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:s}):f.remember(`big-screen:${this.code}`,{password:s}),this.#t=null,this.#e=null}answer({name:t,password:s,watch:n}){var h;let{visitor:o}=this,i=((h=this.#e)==null?void 0:h.name)===t?this.#e.isNewcomer:void 0,a=o!=null&&o.isCardSeated?t!=="":i,l=o!=null&&o.card?o.name:"",d=t&&l&&t.toLowerCase()!==l.toLowerCase();this.password=s,this.#e={name:t,watch:n,isNewcomer:a},d&&a===void 0?this.#c("who",null):this.knock(this.#e)}answerWho(t){this.#e&&(this.#e.isNewcomer=t,this.knock(this.#e))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new qt(this.code,this.connection),this.password="",this.#e=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#d()}tryAgain(){var t,s;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((s=this.visitor)==null||s.resumeVisit()),this.#d()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:s}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:s});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:i,token:a}=t.pass;this.#t?await this.#r(t,this.#t):o&&i?await this.#i({role:"spectator",name:o.name||void 0,card:i,password:s}):a&&(n||!i)?await this.#i({token:a,card:i}):await this.#o()}shutOut(t){var s,n,o;this.connection.stop(),t.code==="removed"?((s=this.visitor)==null||s.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&f.recall("last-room")===this.code&&f.remember("last-room",null),this.#c("shut out",t)}async#o(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#r(t,s){let n=await t.findSeats(),{password:o}=this;if(n)this.#l(n);else if("card"in s)await(t.seats.some(({card:a})=>a===s.card)?this.#i({card:s.card}):this.#a());else if(s.watch){let i=s.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:s.name||void 0,card:i,password:o})}else if(s.isNewcomer)await this.#i({name:s.name,password:o});else if(t.isCardSeated)this.#a();else{let{card:i,pass:a}=t;await this.#i({name:s.name,password:o,card:i,former_token:a.formerToken})}}#a(){this.#t=null,this.#c("door",null)}async#i(t){var a;let{card:s,token:n,password:o}=t,i=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:ht});s&&(i==null?void 0:i.code)==="bad_card"?(n||(a=this.visitor)==null||a.doWithout(s),await this.#i({...t,card:void 0})):i&&this.#l(i)}#l(t){var n,o,i;if(t===x)return;let s=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#e)!=null&&n.isNewcomer)&&(this.#e=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((i=this.visitor)==null||i.giveUpSeat(),this.refusal=Nr,this.#o()):!s&&Qn.includes(t.code)?this.#s=setTimeout(()=>this.connection.start(),Or):(s?Rr:Zn).includes(t.code)?s||this.visitor===null?this.#c("door",t):(this.visitor.endVisit(),this.refusal=t,this.#o()):this.shutOut(t)}#d(){this.#t=null,this.connection.start(),this.#c("connecting",null)}#c(t,s){this.stage=t,this.refusal=s,this.#n(),this.app.redraw()}#h=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};var Ut=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get code(){return this.pegs.join("")}follow(t){var o;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t));let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!Mr(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function Mr(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let i=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||i.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=t==null?void 0:t.boards.find(i=>i.is_mine);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function Te(e,t){if(typeof t=="string")return r`<p>${t.trim()}</p>`;switch(t.type){case"pegs":return to(e,t);case"narrowing":return Lr(e,t);case"remark":return r`<p class=${t.tone}>${t.text.trim()}</p>`;case"chart":return c}}function to(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",i=r`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return r`
<div class="peg-line">
<span class="label">${t}</span>
${y(e,[...s],(a,l)=>w(e,a,{mark:o[l]}))}
${n&&!o?U(e,n):c}
${n?i:c}
</div>`}function Lr(e,{row:t,before:s,after:n,text:o}){return r`
${to(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function eo(e,t){if(e.view===null)return;let{rules:s}=e.view;e.notice=null;let n=t.details.length>0,o=()=>n&&e.detailsShown?t.details:t.lines,i=()=>{var l;e.detailsShown=!e.detailsShown,e.app.redraw(),(l=document.querySelector("#sheet .sheet-body"))==null||l.scrollTo({top:0})},a=()=>r`
<button @click=${i}>${e.detailsShown?"Hide the numbers":"Show the numbers"}</button>`;e.show({title:t.title,mayHoldNames:!0,draw:()=>r`
<div class="page" tabindex="0" role="document">
${o().map(l=>Te(s,l))}
</div>
${n?a():c}`})}var Ir=250,Pr=8,Br=["guess","code","propose"],yt=class{view=null;draft=new Ut(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#e=!1;#s=new Set;#n=!1;#o=0;#r;constructor(t,s,{isBigScreen:n}){this.app=t,this.code=s,this.connection=new q({opened:()=>this.#f(),received:i=>this.#p(i),failed:()=>t.redraw(),dismissed:i=>this.admission.shutOut({code:i,message:""})});let o=()=>{this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new xe(t,s,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#r=setInterval(()=>this.#h(),Ir),document.title=`Room ${s} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close()}get now(){return Date.now()/1e3+this.#o}get isComposing(){var t;return Br.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var s;return(((s=this.view)==null?void 0:s.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(f.remember(this.#c,null),this.admission.leave())}async send(t){var i,a;let s=JSON.stringify(t);if(this.#s.has(s))return!1;this.#s.add(s);let n=this.#e?await this.connection.request(t):x;this.#s.delete(s);let o="turn"in t&&t.turn!==((a=(i=this.view)==null?void 0:i.question.command)==null?void 0:a.turn);return n&&!o&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var s;t(this.draft),this.#n=!1,((s=this.notice)==null?void 0:s.tone)==="bad"&&(this.notice=null),this.#d(),this.app.redraw()}answer(){var s,n;let t=(s=this.view)==null?void 0:s.question.command;!t||this.draft.sent||this.#n&&this.#a||(this.isComposing?this.#a?this.notify({text:`Fill all ${this.draft.pegs.length} places first.`,tone:"bad"}):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#l(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#n=!0,this.#i()):this.send(t))}get#a(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#i(){let t=this.draft.sent;if(t===null||!this.#e)return;let s=await this.connection.request(t);s&&s!==x&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:s.message,tone:"bad"}))}async#l(t){await this.send({...t,code:this.draft.code})&&(this.edit(s=>s.beginRow()),this.#n=!0)}#d(){var t;(t=this.view)!=null&&t.seat&&f.remember(this.#c,this.draft)}get#c(){var s;let t=(s=this.admission.visitor)==null?void 0:s.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#h(){var o,i,a;let t=this.#t.length>0;this.#t=this.#t.filter(({until:l})=>l>this.now);let s=((o=this.view)==null?void 0:o.players.map(l=>l.status))??[],n=((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.clock)||s.some(({deadline:l})=>l!==null);(t||n)&&this.app.redraw()}#f(){this.#e=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#o=t.now-Date.now()/1e3,this.#m(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.notify(t):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?eo(this,t.page):t.type==="file"&&pt(t)}#m(t){var n;let s=this.view;this.view=t,this.admission.stage="inside",s===null&&(this.draft=new Ut(t.seat?f.recall(this.#c):null)),t.renamed_at>((s==null?void 0:s.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#d(),s&&this.#u(s,t),this.#e||(this.#e=!0,this.#g(s)),at(()=>this.app.redraw())}#g(t){var s,n,o,i;((s=this.notice)==null?void 0:s.text)===x.message&&(this.notice=null),this.#i(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((i=(o=this.view)==null?void 0:o.round)==null?void 0:i.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#u(t,s){var h,u,p,g,m,$,D,Qt,on,rn,an;(((h=t.round)==null?void 0:h.number)!==((u=s.round)==null?void 0:u.number)||((p=t.round)==null?void 0:p.over)!==((g=s.round)==null?void 0:g.over))&&(this.notice=null,this.secretShown=!1);let n=((m=s.round)==null?void 0:m.over)&&!(($=t.round)!=null&&$.over),o=(D=s.round)==null?void 0:D.just_solved;(n||o&&o!==((Qt=t.round)==null?void 0:Qt.just_solved))&&(this.#t=[]),s.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(on=this.sheet)!=null&&on.mayHoldNames?null:this.sheet),JSON.stringify(s.question.command)!==JSON.stringify(t.question.command)&&((rn=this.notice)==null?void 0:rn.tone)==="bad"&&(this.notice=null),s.question.kind!==t.question.kind&&this.isComposing&&(this.panelShown=!1);let a=((an=E(t.announcements))==null?void 0:an.seq)??0,l=this.now+Pr,d=s.announcements.filter(({seq:Je})=>Je>a);d.length>0&&(this.#t=d.map(({seq:Je})=>({seq:Je,until:l}))),JSON.stringify(s.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var Ts=["previous","next","name","back"];function T(e,t){return e.offers.find(s=>s.action.word===t)}function Ae(e,t){var s;return(s=T(e,"show"))==null?void 0:s.choices.find(({command:n})=>n.seat===t.seat)}function Ee(e){return Ts.flatMap(s=>T(e,s)??[]).filter(({command:s})=>(s==null?void 0:s.type)!=="look")}function V({action:e,label:t}){return t||e.label||e.word[0].toUpperCase()+e.word.slice(1)}function Gt(e,{rules:t},s,n="The code"){let o=Hr(e,s),i=ft(t,s);o&&e.secretShown?i=o:o&&(i=o.map(u=>u===K?K:j));let a=s.state==="typing"&&e.isComposing&&e.draft.sent===null,l=(u,p)=>w(t,u,{onClick:a?()=>e.edit(g=>g.takeBack(p)):void 0}),h=r`
<button class="small" @click=${u=>{u.stopPropagation(),e.toggleSecret()}}>
${e.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return r`
<div class="secret" role="group" aria-label=${n} data-state=${s.state}>
${y(t,i,l)}
${o?h:r`<bdi class="caption">${s.caption}</bdi>`}
</div>`}function Hr({draft:e},t){return t.state==="typing"?e.sent?[...String(e.sent.code)]:e.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function so(e,t,s,n){let{rules:o}=t,i=n.is_mine&&e.isComposing&&t.question.kind!=="code",a=(d,h)=>e.edit(u=>u.toggleHeld(d,h)),l=n.rows.map((d,h)=>I(o,d,h+1,{isCited:n.cited_rows.includes(h+1),onPegClick:i&&d===As(t)?a:void 0}));for(i&&(e.draft.sent&&l.push(Dr(o,String(e.draft.sent.code),l.length+1)),l.length<o.guesses&&l.push(Fr(e,o,l.length+1)));l.length<o.guesses;)l.push(it(o,l.length+1));return r`
<section class="board" data-measured aria-label=${s.featured_title}
?data-wide=${o.pegs>z} ?data-by-place=${o.by_place}>
${Gt(e,t,s.code)}
<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>
</section>`}function As(e){var s;let t=(s=e.round)==null?void 0:s.boards.find(n=>n.is_mine);return t&&E(t.rows.filter(n=>n.code!==null))}function Dr(e,t,s){return r`
<li class="row sent">
<span class="turn">${s}</span>
${y(e,[...t])}
${we(e)}
<span class="words">sending…</span>
</li>`}function Fr(e,t,s){var i;let n=(a,l)=>w(t,a,{held:e.draft.held.includes(l),onClick:()=>e.edit(d=>d.takeBack(l))}),o=(i=e.view)==null?void 0:i.question.label.replace(/:$/,"");return r`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${y(t,e.draft.pegs,n)}
${we(t)}
<span class="words">${e.draft.sent?c:o}</span>
</li>`}function O({round:e}){return e==null?void 0:e.boards.find(t=>t.seat===e.featured)}function no(e){let t=()=>{var o;let{view:s}=e;if(s===null)return c;let n=[...((o=As(s))==null?void 0:o.code)??""].map((i,a)=>r`
<button class="swatch" aria-label="Place ${a+1}, ${L(s.rules,i)}"
aria-pressed=${e.draft.held.includes(a)}
@click=${()=>e.edit(l=>l.toggleHeld(a,i))}>
${w(s.rules,i,{held:e.draft.held.includes(a)})}
</button>`);return io(e,"Choose the pegs of the last guess that stay for the next.",n)};e.show({title:"Hold pegs",draw:t})}function oo(e){let t=()=>{var o;let s=(o=e.view)==null?void 0:o.rules,n=s==null?void 0:s.symbols.map(({symbol:i,name:a})=>r`
<button class="swatch" aria-label=${a||i}
aria-pressed=${e.draft.crossed.includes(i)}
?data-crossed=${e.draft.crossed.includes(i)}
@click=${()=>e.edit(l=>l.toggleCrossed(i))}>
${w(s,i)}
</button>`);return io(e,"This is a note to yourself. You can still play them.",n)};e.show({title:"Cross off",draw:t})}function io(e,t,s){return r`
<p class="muted">${t}</p>
<div class="marks">${s}</div>
<button class="primary" @click=${()=>e.show(null)}>Done</button>`}var Wr=["repeats","clues"];async function Ce(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function wt(e,t,s,n){var l;let o=d=>n(d.target.value),i=t.map(d=>r`
<option value=${d.value} .selected=${d.value===s}>${d.label}</option>`),a=(l=t.find(({value:d})=>d===s))==null?void 0:l.description;return r`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${a?r`<small class="help">${a}</small>`:c}
</label>`}function qr(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var J=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(n==null?void 0:n.sheet[o.key])??null;i!==null&&i!==this.#i(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#c()}draw(t,s){return r`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){return r`<div class="fields">${t.map(s=>this.#f(s))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return wt("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#a(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#i({key:t,default:s}){let n=this.#a,{pegs:o,colors:i,symbols:a,repeats:l}=this.rules;if(t==="guesses"){let d=i||!a,h=`${o??n.pegs}x${i??n.colors}`;return d?this.#s.usual_guesses[this.#a.name][h]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#l({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#d(t,s){let{part:n,key:o}=t,i=Wr.includes(o)&&s===this.#i(t);for(let a of[this[n],this.#t[n]])a[o]=i?null:s,delete a[t.resets];this.#c(),this.#o()}#c(){for(let{key:t}of this.#s.fields.filter(s=>this.#h(s)))delete this.settings[t]}#h({only_in_mode:t}){return t!==""&&t!==this.mode}#f(t){let s=this.#l(t);if(this.#h(t))return c;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#a.repeats))return c;switch(t.kind){case"choice":return wt(t.label,t.choices,s??this.#i(t),n=>this.#d(t,n));case"switch":return this.#g(t,!!(s??this.#i(t)));case"text":return this.#p(t,s);default:return this.#u(t,s)}}#p(t,s){let n=o=>this.#d(t,o.target.value.trim()||null);return r`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#m(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#m(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#i(t)??"auto"}#g(t,s){return r`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#d(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#u(t,s){let n=h=>{let u=h.target;this.#d(t,u.value===""?null:u.valueAsNumber)},o=h=>{qr(h.target),this.#e.add(t.key),this.#o()},i=()=>{this.#e.delete(t.key),this.#o()},a=r`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,d=r`<small class="help bad" role="alert">${l}</small>`;return r`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??c} max=${t.most??c}
placeholder=${this.#m(t)}
.value=${String(s??"")} @input=${i} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?d:c}
${t.part==="settings"?a:c}
</label>`}};async function ro(e){let t=await Ce();if(t===null||e.view===null){e.notify({text:x.message,tone:"bad"});return}let s=new J(t,()=>e.app.redraw(),e.view),n=JSON.stringify(s.rules),o="",i=()=>{var h;let l=((h=e.view)==null?void 0:h.settings_table.filter(({changeable:u})=>!u))??[];if(l.length===0)return s.draw(t.fields);let d=t.fields.filter(({key:u})=>!l.some(p=>p.key===u));return r`${s.drawFields(d)}${Ur(l)}`},a=async l=>{l.preventDefault();let d=await e.connection.request({type:"configure",rules:JSON.stringify(s.rules)===n?void 0:s.rules,settings:s.settings});d?(o=d.message,e.app.redraw()):e.show(null)};e.show({title:"Rules and settings",draw:()=>r`
<form class="stack" @submit=${a}>
${i()}
<div class="form-foot">
${o?r`<p class="bad" role="alert">${o}</p>`:c}
<button class="primary">Save</button>
</div>
</form>`})}function Ur(e){let t=e.map(({label:s,text:n})=>r`<dt>${s}</dt><dd>${n}</dd>`);return r`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function ao(e){var s,n;let t=()=>{var o;return(o=e.view)!=null&&o.summary?co(e,e.view.summary):c};e.show({title:((n=(s=e.view)==null?void 0:s.summary)==null?void 0:n.title)??"",draw:t})}function lo(e,t){return r`
<section class="card"><h2>${t.title}</h2>${co(e,t)}</section>`}function co(e,{remarks:t,boards:s,pending:n}){return r`
<div class="summary">
${t.map(({text:o,tone:i})=>r`<p class=${i}>${o}</p>`)}
${n?r`<p class="muted">${n}</p>`:c}
${s.length>0?r`<ul>${s.map(o=>Gr(e,o))}</ul>`:c}
</div>`}function Gr(e,{name:t,reason:s,command:n}){let i=r`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{e.panelShown=!1,e.show(null),n&&e.send(n)}}>Present</button>`;return r`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${s}</span></p>
${n?i:c}
</li>`}function jt(e,{question:t,chosen:s,detail:n,answers:o}){let i=o.map(({label:a,proceed:l})=>r`<button class="danger" @click=${l}>${a}</button>`);e.show({title:t,mayHoldNames:!0,draw:()=>r`
${s?r`<p class="strong"><bdi>${s}</bdi></p>`:c}
${n?r`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>e.show(null)}>Cancel</button>
${i}
</div>`})}var uo=["review","details"],jr=[...uo,"export"],Kr=12,ho={text:"Thinking\u2026",tone:"muted"},Yr=new Map([["hold",no],["cross",oo],["settings",ro],["summary",ao]]);function Oe(e,t){let{action:s,command:n,choices:o}=t;e.show(null);let i=Yr.get(s.word);i?i(e):s.word==="play"&&n===null?e.admission.returnToDoor():s.word==="hint"&&n?po(e,{...n,guess:e.draft.isFull?e.draft.code:""}):n&&o.length===0?Es(e,t,{label:"",command:n}):uo.includes(s.word)&&o.length===1?Es(e,t,o[0]):zr(e,t)}function zr(e,t){let s="",o=r`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${a=>{s=a.target.value.trim().toLowerCase(),e.app.redraw()}}>`,i=()=>{let l=t.choices.filter(({label:h})=>h.toLowerCase().includes(s)).map(h=>r`
<button @click=${()=>Es(e,t,h)}><bdi>${h.label}</bdi></button>`),d=r`<p class="muted">There is nothing to choose from.</p>`;return r`
${t.choices.length>Kr?o:c}
${l.length>0?r`<div class="choices">${l}</div>`:d}`};e.show({title:V(t),draw:i,mayHoldNames:!0})}function Es(e,t,s){let{command:n}=s;t.asks_for?Vr(e,t,s):t.action.warning?Jr(e,t,s):jr.includes(t.action.word)?(e.detailsShown=t.action.word==="details",po(e,n)):Cs(e,t,n)}async function po(e,t){e.show(null),e.notify(ho),await e.send(t),e.notice===ho&&e.notify(null)}function Vr(e,t,{label:s,command:n}){var m;let{asks_for:o,answers:i,fills:a}=t,l=async $=>{e.notice=null,await e.send({...n,[a]:$})&&e.show(null)},d=$=>{$.preventDefault(),l(new FormData($.target).get(a))},h=r`
<label class="field">${o}
<input name=${a} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,u=i.map($=>r`<button type="button" @click=${()=>l($.value)}>${$.label}</button>`),p=r`
<p>${o}</p>
<div class="choices" role="group" aria-label=${o}>${u}</div>`,g=()=>r`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${s}</bdi></p>
${i.length>0?p:h}
${e.notice?r`<p class="bad" role="alert">${e.notice.text}</p>`:c}
${i.length>0?c:r`<button class="primary">${V(t)}</button>`}
</form>`;e.notice=null,e.show({title:V(t),draw:g,mayHoldNames:!0}),(m=document.querySelector("#sheet form input, #sheet form button"))==null||m.focus()}function Jr(e,t,{label:s,command:n}){let{extra:o}=t,i=t.warning||t.action.warning,a=[{label:V(t),proceed:()=>Cs(e,t,n)}];if(o){let l=()=>Cs(e,{...t,then:o.command},n);a.push({label:o.label,proceed:l})}s?jt(e,{question:V(t),chosen:s,detail:i,answers:a}):jt(e,{question:i,answers:a})}async function Cs(e,{then:t},s){e.notice=null,e.show(null),await e.send(s)&&t&&await e.send(t)}var Xr=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],Qr=["review","export"],Zr=["shuffle","move","computer","settings","swap"],ta=["previous","next"],ea=3,sa=7;function mo(e,t){let s=Os(t).map(n=>Rs(e,n));return r`
${t.leaving?na(e,t):c}
${s.length>0?r`<div class="tools">${s}</div>`:c}
${e.isComposing?oa(e,t):c}
${ia(e,t)}`}function na(e,t){let s=O(t),n=s&&bt(s)&&Ae(t,s);return n?r`<button @click=${()=>e.send(n.command)}>Open the pegs</button>`:c}function Os(e){var o,i,a;if(e.presentation)return Ee(e);let t=e.round?Xr:Zr;T(e,"back")&&(t=Ts),(o=e.round)!=null&&o.over||(t=t.filter(l=>!Qr.includes(l))),((i=e.round)==null?void 0:i.code.state)==="typing"&&(t=t.filter(l=>l!=="cross")),(a=e.round)!=null&&a.over&&R(e.round)&&(t=["computer",...t]);let s=t.flatMap(l=>T(e,l)??[]),n=T(e,"play");return n&&(e.seat===null||e.settings.mode==="duel")&&s.unshift(n),s.slice(0,ea)}function oa(e,{rules:t}){let s=t.symbols.length,n=s>sa?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let a=e.draft.crossed.includes(i),l=d=>{d.preventDefault(),e.edit(h=>h.toggleCrossed(i))};return r`
<button class="swatch" aria-label=${L(t,i)} ?data-crossed=${a}
title=${a?"crossed off":c} data-harmless @contextmenu=${l}
@click=${()=>e.edit(d=>d.place(i))}>${w(t,i)}</button>`});return r`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function ia(e,{question:t,presentation:s}){if(t.command===null)return c;if(!e.isComposing)return r`
<button class=${s?"":"primary"} data-action=${t.kind}
?data-enter=${!s} @click=${()=>e.answer()}>${t.button}</button>`;let n=e.draft.isFull&&e.draft.sent===null;return r`
<div class="answer">
<button data-harmless @click=${()=>e.edit(o=>o.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!n}
?data-harmless=${e.draft.isUntouched&&!n}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}function ra(e,t){return t==="count"?!!(e!=null&&e.counting):t==="facts"?!!(e!=null&&e.facts):null}function Rs(e,t){var i;let{word:s}=t.action,n=s==="next"&&!!((i=e.view)!=null&&i.presentation),o=t.action.warning?"danger":"";return r`
<button data-action=${s} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${ta.includes(s)}
aria-pressed=${ra(e.view,s)??c}
@click=${()=>Oe(e,t)}>${V(t)}</button>`}var aa="Scan it with a phone's camera, on the same network.";async function Re(e){try{return await(await fetch(`/${e}/invitation.json`)).json()}catch{return{address:`${location.origin}/${e}`,qr:[]}}}function Kt(e){return r`
${pe(e.qr,`QR code for ${e.address}`)}
<p class="address">${e.address}</p>`}async function Ne(e){let t=await Re(e.code);e.show({title:`Invite to room ${e.code}`,draw:()=>{var s;return r`
<div class="invitation">
${Kt(t)}
<p class="muted">${((s=e.view)==null?void 0:s.door.closed)||aa}</p>
<a class="button" href="/${e.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function fo(e){e.invitation=await Re(e.code),e.app.redraw()}var vt={title:"Menu",draw:()=>c},la=["say","details","rules","set","propose","take","invite"],ca={type:"read",page:"help"};function $o(e,t){var a;let s=[...Os(t),...la.map(l=>T(t,l))];["start","ready"].includes(t.question.kind)&&s.push(T(t,"start"));let n=t.offers.filter(l=>!s.includes(l)),o=r`
<button data-action=${T(t,"invite")?"invite":c}
@click=${()=>Ne(e)}>Invite</button>`,i=r`<button @click=${()=>Ms(e)}>My card</button>`;return r`
<div class="choices">
${n.map(l=>Rs(e,l))}
${t.solo||t.settings.local?c:o}
${(a=e.admission.visitor)!=null&&a.card?i:c}
<button @click=${()=>Ns(e)}>How to play</button>
<button class="danger" @click=${()=>Ls(e,t)}>Leave</button>
</div>`}function Ns(e){e.show(null),ys(()=>e.send(ca))}async function Ms(e){var s;e.show(null);let t={server:e.connection.server,card:(s=e.admission.visitor)==null?void 0:s.card};await M("mine",{inRoom:t})}async function Ls(e,t){e.show(null);let s=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?e.app.go("/"):t.leaving?go(e,"Leave the room?",t.leaving):t.seat!==null&&(s||e.isComposing)?go(e,s?"Leave the match?":"Leave this round?","You give up your seat."):await e.leave()}function go(e,t,s){jt(e,{question:t,detail:s,answers:[{label:"Leave",proceed:()=>{e.show(null),e.leave()}}]})}function bo(e,t){let[s,...n]=t.headline,o=()=>{Nt(),e.togglePanel()},i=r`
<button class="panel-toggle" aria-expanded=${e.panelShown} ?data-unread=${e.unreadChat}
@click=${o}>${e.panelShown?"Board":"Chat"}</button>`;return r`
<header>
<div class="title">
<h1>${s}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${e.connection.failures===0?Gn(t.my_deadline,e.now):c}
${t.solo||t.settings.local?c:i}
<button aria-label="Menu" aria-haspopup="dialog" @click=${()=>e.show(vt)}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>
${_(e.connection)}
${Is(e)}
</header>`}function Is(e){let t=e.announcements.map(({text:s})=>r`<p><bdi>${s}</bdi></p>`);return r`<div class="announcements" aria-live="polite">${t}</div>`}function Me(e){var o;if(e.presentation){let{title:i,progress:a,remarks:l}=e.presentation;return[`${i}, ${a}.`,...l.map(({text:d})=>d)].join(" ")}let t=[],s=((o=O(e))==null?void 0:o.rows)??[],n=E(s);if(n){let i=[...n.code??""].map(l=>L(e.rules,l)),a=n.code?`${i.join(" ")}. `:"";t.push(`Guess ${s.length}: ${a}${mt(n)}.`)}return t.push(...[...e.round_result,...e.match_result].map(i=>i.text)),e.cover&&t.push(e.question.status),(e.question.kind==="guess"||e.question.kind==="code")&&t.push(e.question.label),t.join(" ")}var da=2.5;function yo(e){return r`${e.podium?Bs(e.podium):c}${Ps(e)}`}function Ps(e){let t=[...e.round_result,...e.match_result];return t.length===0?c:r`
<div class="result" ?data-won=${t.some(s=>s.tone==="win")}>
${t.map(s=>r`<p>${s.text}</p> `)}
</div>`}function Bs({title:e,places:t,awards:s,pending:n}){return r`
<section class="podium" aria-label=${e}>
<ol class="steps">${t.map(ha)}</ol>
${n?r`<p class="muted">${n}</p>`:c}
${s.length>0?r`<dl class="awards">${s.map(ua)}</dl>`:c}
</section>`}function ha({place:e,name:t,total:s,colors:n}){let o=Math.max(...t.split(" ").map(l=>l.length)),i=Math.max(o,t.length/da),a=n.map(l=>r`<span .style=${`--team: ${l}`}></span>`);return r`
<li data-place=${e} data-measured>
<bdi class="winners" .style=${`--letters: ${i}`}>${t}</bdi>
${n.length>0?r`<div class="team-colors">${a}</div>`:c}
<div class="step"><strong>${e}</strong> <span>${s}</span></div>
</li>`}function ua({title:e,name:t,detail:s}){return r`
<div>
<dt>${e}</dt>
<dd><strong><bdi>${t}</bdi></strong> <span>${s}</span></dd>
</div>`}var pa=6,ma=3,fa=4;function wo(e,t,s){let{boards:n,reveal:o}=s,i=n.length>fa?ma:pa,a=n.filter(({seat:d})=>d!==(o==null?void 0:o.seat)).map(d=>Le(e,t,d,Math.max(i,d.code?d.rows.length:0))),l=n.find(({seat:d})=>d===(o==null?void 0:o.seat));if(l&&o){let d={...l,rows:o.rows,rows_left_out:0};a.unshift(Le(e,t,d,o.rows.length))}return r`
${ye(e,s)}
<section class="board" data-measured aria-label="Boards">
${R(s)?c:Gt(e,t,s.code)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board"
?data-pair=${R(s)&&t.rules.pegs<=z}>${a}</div>
</section>`}function Le(e,t,s,n){let o=Ae(t,s);return r`
<div class="small-board" ?data-solved=${s.solved} ?data-clickable=${o}
@click=${o?()=>e.send({...o.command,passing:!0}):void 0}>
<h2>${b(s)} ${$t(e,s)}</h2>
${v(Y(t,s))}
${ot(s)}
${s.code?Gt(e,t,s.code,`The code for ${s.name}`):c}
${ve(t,s,n)}
</div>`}function Ie(e,t,s){var o,i;let n=(o=t.round)==null?void 0:o.boards.find(({code:a,is_mine:l})=>a&&!l);return n&&((i=O(t))!=null&&i.is_mine)?Le(e,t,n,s):c}function Pe(e,t){let{round:s,spectators:n}=t,o=t.top_only?0:(s==null?void 0:s.boards_left_out)??0;return r`
<ul class="people">
${t.teams.map(i=>ga(e,t,i))}
${vo(e,t,"")}
${o>0?r`<li class="muted">and ${o} more</li>`:c}
${s&&n>0?r`<li class="muted">${n} watching</li>`:c}
</ul>`}function ga(e,t,s){let{round:n,rules:o}=t,i=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:l})=>l===s.color),a=i&&r`<span class="status">${i.progress}</span>${nt(o,i)}`;return r`
<li class="team">
<h3>${b(s)} ${s.is_mine?"Your team":c} ${a}</h3>
<ul aria-label=${s.name}>${vo(e,t,s.color)}</ul>
</li>`}function vo(e,t,s){return t.players.filter(o=>o.color===s).map(o=>$a(e,t,o))}function $a(e,{round:t,rules:s},n){let o=t==null?void 0:t.boards.find(({seat:i})=>i===n.seat);return r`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${v(n.extras)}</div>
${Ht(n.status,e.now)}
${o&&!H(o)?nt(s,o):c}
</li>`}var ba=10,ya=2,wa=6;function _o(e,t){var a;let s=r`<section class="card"><h2>Players</h2>${Pe(e,t)}</section>`,n=(a=t.round)!=null&&a.boards.some(l=>l.is_mine)?null:t.summary,o=t.standings.length>0?Hs(t,t.standings):c,i=t.standings.length<=ba;return r`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${Ie(e,t,wa)}
${i?o:c}
${n?lo(e,n):c}
${i?c:o}
${t.round?s:c}
</div>
${va(e,t)}
</div>`}function Hs(e,t){let s=t.map(o=>r`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
${b(o)}
<span class="total">${o.total}</span>
</li>`),n=e.top_only?0:e.standings.length-t.length;return r`
<section class="card">
<h2>Standings <small class="help">${e.standings_caption}</small></h2>
<ol class="people standings">${s}</ol>
${n>0?r`<p class="shortened">and ${n} more</p>`:c}
</section>`}function Ds({speaker:e,text:t}){return r`<p><strong translate="no">${e}</strong> <bdi>${t}</bdi></p>`}function va(e,t){let s=t.chat.map(Ds),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",o=r`
<form @submit=${i=>Sa(e,i)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return r`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${s.length>ya}>${s}</div>
${_a(e)}
${t.chat_audience&&T(t,"say")?r`<p class="help">${t.chat_audience}</p>`:c}
${T(t,"say")?o:c}
${t.chat_muted?r`<p class="muted">${n}</p>`:c}
</section>`}function _a({notice:e,panelShown:t}){return!t||(e==null?void 0:e.tone)!=="bad"?c:r`<p class="notice bad">${e.text}</p>`}async function Sa(e,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",e.notify(null),!await e.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}function Be(e,{rules:t},s){let n=[...s.proposals].reverse().map(({name:o,code:i,command:a})=>r`
<li>
<bdi class="name">${o}</bdi>
${y(t,[...i])}
${a?ka(e,o,a):c}
</li>`);return r`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function ka(e,t,s){return r`
<button class="small" data-action="take" data-subject=${s.code}
aria-label="Take ${t}'s row" @click=${()=>e.send(s)}>Take</button>`}var xa=[{boards:2,rows:8},{boards:4,rows:6},{boards:8,rows:4},{boards:12,rows:2}],Ta=1.75,xo=.75,To=1.85,Aa=5.4,Ea=2.65,Ca=6.5,Ao=1.7,Oa=3.2,Ra=.9,Na=.65,Ma=.8,La=5,Ia=.85,Eo=1.2,Pa=.7,Ba=.35,Co=12,So=document.createElement("canvas").getContext("2d"),ko=100;function He(e){return So.font=`700 ${ko}px ${getComputedStyle(document.body).fontFamily}`,So.measureText(e).width/ko}function De(e){let t=Math.max(0,...e.map(({name:n})=>He(n))),s=e.some(({color:n})=>n)?Pa:0;return Math.min(t,Co)+Eo+s}function _t(e){return`font-size: ${Math.min(1,Co/He(e))}em`}function Oo(e){return{width:Math.max(6,De(e)),height:Ao}}function Ro(e,t){let s=Math.max(...t.map(He));return{width:De(e)+Ba+s,height:Ao}}function Ha(e,t){let s=Ca+e.pegs*xo,n=De(t)+1;return{rows:0,width:Math.max(s,n),height:Ea}}function Fs({pegs:e}){return{width:e*Ta+Math.ceil(e/2)*xo+3.6,height:To}}function No(e,t){let s=xa.find(d=>t.length<=d.boards);if(s===void 0)return Ha(e,t);let n=Math.min(s.rows,e.guesses),o=Math.max(Fs(e).width,De(t)),{code:i,color:a}=t[0]??{},l=Aa+(i?Oa:0)+(a?Ra:0);return{rows:n,width:o,height:n*To+l}}function Mo({width:e,height:t},s){let n=Math.max(0,...s.map(He))*Na,o=Math.ceil(n/((e-Eo)*Ia));return o>La?null:{width:e,height:t+o*Ma}}function Yt(e,t,s){let n=Ws(e.length,t,s);return r`<ul class="tiles" data-measured="both ways" .style=${n}>${e}</ul>`}function Ws(e,t,s){let n={columns:1,rows:1,fontSize:0};for(let o=1;o<=e;o+=1){let i=Math.ceil(e/o),a=Math.min(innerWidth*s.width/(o*t.width),innerHeight*s.height/(i*t.height));a>n.fontSize&&(n={columns:o,rows:i,fontSize:a})}return`--columns: ${n.columns}; --rows: ${n.rows}; --tile-width: ${t.width}; --tile-height: ${t.height}`}var Da={width:.76,height:.74},Lo={width:.47,height:.7},Fa=12;function qs(e,t,s){let{rules:n}=t,o=s.boards.map(h=>Io(t,h)),i=No(n,o),{size:a,members:l}=Po(t,o,i),d=o.map((h,u)=>r`
<li class="tile" ?data-away=${h.away}>
${i.rows>0?Wa(e,t,h,i.rows,l[u]):qa(n,h)}
</li>`);return r`
<div class="field-of-play">
${Yt(d,a,t.podium?Lo:Da)}
${i.rows>0?c:r`<p class="shortened">Only the latest clues are shown</p>`}
${Ho(s)}
</div>`}function Io(e,t){let s=H(t)?"":Y(e,t);return{...t,name:Bt({name:t.name,extras:s})}}function Po({players:e},t,s){for(let n of[e,e.filter(({extras:o})=>o)]){let o=t.map(({team:a})=>B(n.filter(({seat:l})=>a.includes(l)))),i=Mo(s,o);if(i)return{size:i,members:o}}return{size:s,members:[]}}function Us(e,t){return r`
<div class="secret" data-state=${t.state}>
${y(e,ft(e,t))}
<bdi class="caption">${t.caption}</bdi>
</div>`}function Bo(e,t){let s=t.boards.map(d=>Io(e,d));s.sort((d,h)=>Number(h.solved)-Number(d.solved)||C(d)-C(h));let n=s.map(d=>s.length<=Fa?d.status.text:d.solved?String(C(d)):"\u2013"),{size:o,members:i}=Po(e,s,Ro(s,n)),a=s.map((d,h)=>r`
<li class="tile">
<div class="lane" ?data-unsolved=${!d.solved}
?data-won=${d.solved&&C(d)===C(s[0])}>
<div>
${b(d,_t(d.name))}
<span class="status" aria-hidden="true">${n[h]}</span>
<span class="unseen">${d.status.text}</span>
</div>
${v(i[h])}
</div>
</li>`),l=Yt(a,o,Lo);return r`<div class="field-of-play">${l}${Ho(t)}</div>`}function Ho({tally:e}){return e?r`<p class="tally">${e}</p>`:c}function Wa(e,t,s,n,o){return r`
<div class="small-board" ?data-solved=${s.solved}>
<h2>
${b(s,_t(s.name))}
${$t(e,s)}
</h2>
${ot(s)}
${s.code?Us(t.rules,s.code):c}
${ve(t,s,n)}
${v(o)}
</div>`}function qa(e,t){return r`
<div class="lane" ?data-solved=${t.solved} ?data-won=${t.solved}
?data-unsolved=${t.finished&&!t.solved}>
<div>
${b(t,_t(t.name))}
<span aria-hidden="true">${C(t)}</span>
<span class="unseen">${t.status.text}</span>
</div>
<div>${ot(t)}${nt(e,t)}</div>
</div>`}var Ua=.1,Ga=.01,Do=new WeakMap;function A(e,t){return r`<div class="shrinking ${e}"><div>${t}</div></div>`}function Fo(){for(let e of document.querySelectorAll(".shrinking")){let t=[e.clientWidth,e.clientHeight,e.textContent].join();Do.get(e)!==t&&(Do.set(e,t),ja(e))}}function ja(e){let t=e.firstElementChild,s=i=>(t.style.fontSize=`${i}em`,t.offsetWidth<=e.clientWidth&&t.offsetHeight<=e.clientHeight);if(s(1))return;let n=Ua,o=1;for(;o-n>Ga;){let i=(n+o)/2;s(i)?n=i:o=i}t.style.fontSize=`${n}em`}var Ka=9,Ya=3;function Wo({players:e},t){return e.filter(({color:s})=>s===t.color)}function qo(e){let t=e.teams.map(n=>{let o=Wo(e,n),i=o.map(({name:a,extras:l})=>r`<li><bdi>${a}</bdi>${v(l)}</li>`);return r`
<li>
<h2>${b(n)}</h2>
<ul ?data-long=${o.length>Ka}>${i}</ul>
</li>`}),s=Math.min(Math.ceil(Math.sqrt(t.length)),Ya);return A("line-up",r`<ul .style=${`--columns: ${s}`}>${t}</ul>`)}function Uo(e,t){let s=t.boards.map(o=>o.color+Y(e,o)),n=e.teams.map(o=>({team:o,members:B(Wo(e,o))})).filter(({team:o,members:i})=>i&&!s.includes(o.color+i)).map(({team:o,members:i})=>r`<span>${b(o)} ${i}</span>`);return n.length===0?c:r`<section class="waiting-to-play next-teams"><h2>Next round</h2>${n}</section>`}var za={yes:"\u2713",maybe:"?",no:"\xD7"},Va=8;function St(e,{symbols:t}){let s=t.map(({symbol:o})=>r`
<th scope="col">
<span class="pegs" role="img" aria-label=${L(e,o)}>
${w(e,o)}
</span>
</th>`),n=t[0].places.map((o,i)=>r`
<tr>
<th scope="row">Place ${i+1}</th>
${t.map(({places:a})=>Ja(a[i]))}
</tr>`);return r`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>Va}>
<table>
<thead><tr><th scope="col">Facts</th>${s}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:o})=>r`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function Ja(e){return r`
<td data-verdict=${e}><span role="img" aria-label=${e}>${za[e]}</span></td>`}function Go(e){let{title:t,progress:s,rules:n,facts:o}=e;return r`
<section class="presentation" aria-labelledby="presentation-title" tabindex="0"
.style=${S(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${s}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>z}
?data-by-place=${n.by_place}>
${Gs(e)}
<ol class="rows" tabindex="0" aria-label="Guesses">${js(e)}</ol>
</div>
<div class="commentary">
${Ks(e)}
${o?St(n,o):c}
</div>
</section>`}function Gs({rules:e,secret:t}){return r`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${y(e,t?[...t]:Array(e.pegs).fill(j))}
</div>`}function js({rules:e,rows:t,steps:s,cited_rows:n}){let o=t.map((i,a)=>I(e,i,a+1,{isCited:n.includes(a+1),isDiscussed:a===t.length-1}));for(;o.length<s;)o.push(it(e,o.length+1));return o}function Ks({remarks:e}){let t=e.map(({text:s,tone:n})=>r`<p class=${n}>${s}</p>`);return r`<div class="remarks">${t}</div>`}var jo={width:.62,height:.6},Xa={width:.32,height:.6},Qa={width:.4,height:.75},Fe=10,Za=5;function Ko(e,{rules:t,players:s},{boards:[n],featured_title:o}){let i=H(n)?n.team:[n.seat],a=B(s.filter(u=>u.extras&&i.includes(u.seat))),l=n.rows.map((u,p)=>I(t,u,p+1)),d=Math.floor(l.length/Fe)+1;for(;!n.finished&&l.length<Math.min(d*Fe,t.guesses);)l.push(it(t,l.length+1));let h=r`
<li class="whole-board">
<h2><bdi class=${H(n)?"":"name"}>${o}</bdi> ${$t(e,n)}</h2>
${a?r`<p class="muted">${a}</p>`:c}
${ot(n)}
${Ys(t,l,jo)}
${t.guesses>l.length&&!n.finished?tl(t):c}
</li>`;return A("lone",r`<ul aria-label="Boards">${h}</ul>`)}function Yo({rules:e,round:t},{title:s,rows:n,seat:o},{isAlone:i}){var u;let a=(u=t==null?void 0:t.boards.find(p=>p.seat===o))==null?void 0:u.color,l=n.map((p,g)=>I(e,p,g+1)),d=r`
<section class="whole-board">
<h2>${a?b({name:s,color:a}):r`<bdi>${s}</bdi>`}</h2>
${Ys(e,l,i?jo:Xa)}
</section>`,h=n.length>Fe||e.pegs>Za;return A(h?"reveal large":"reveal",d)}function zo(e){let{title:t,progress:s,rules:n,facts:o}=e,i=r`
<div class="whole-board" .style=${S(n)}>
${Gs(e)}
${Ys(n,js(e),Qa)}
</div>`,a=r`
<div class="commentary">
${Ks(e)}
${o?St(n,o):c}
</div>`;return r`
<h1><bdi>${t}</bdi> <span class="muted">${s}</span></h1>
${A("presented",i)}
${A("discussion",a)}`}function Ys(e,t,s){let o=t.length>Fe?Ws(t.length,Fs(e),s):`--rows: ${t.length}`;return r`<ol class="rows" aria-label="Guesses" .style=${o}>${t}</ol>`}function tl({guesses:e}){return r`<p class="shortened">The board has ${e} rows</p>`}var el=8,sl=10,nl=3,ol=200,il=300,rl={width:.52,height:.66};function Vo(e,t){let s=new yt(e,t,{isBigScreen:!0}),n=new N;n.add(window,"resize",()=>e.redraw());let o=null,i=!1;return{draw(){return s.view?al(s,s.view,o):be(s.admission)},settle(){Fo();let a=s.view!==null&&s.connection.failures===0,l=a&&!i;i=a,l&&Re(t).then(d=>{o=d,e.redraw()}),e.announce(s.view?Me(s.view):"")},close(){n.removeAll(),s.close()}}}function al(e,t,s){let[n,o]=ll(e,t,s);return r`
<main class="big-screen" .style=${S(t.rules)}>
${_(e.connection)}
<div class="scene ${n}">${o}</div>
${Is(e)}
</main>`}function ll(e,t,s){return t.round===null?["gathering",cl(t,s)]:t.presentation?["presenting",zo(t.presentation)]:["playing",dl(e,t,t.round,s)]}function Jo(e,t){return e.settings.locked?c:r`<div class="joining">${t?Kt(t):c}</div>`}function cl(e,t){let s=e.players.filter(({role:i})=>i!=="spectator").map(i=>({...i,name:Bt(i)})),n=s.map(i=>r`
<li class="tile" ?data-away=${i.away}>
<div class="name-tag">
<bdi class="name" .style=${_t(i.name)}>${i.name}</bdi>
</div>
</li>`),o=r`Scan to join room <strong>${e.room}</strong>`;return r`
${Jo(e,t)}
<div class="arrivals">
<div>
${gt()}
<h1 ?data-closed=${e.door.closed}>${e.door.closed||o}</h1>
<p class="muted">${e.head_count} · ${e.setup}</p>
</div>
${e.teams.length>0?qo(e):Yt(n,Oo(s),rl)}
<p>${e.question.status}</p>
</div>`}function dl(e,t,s,n){let[o,...i]=t.headline,a=t.standings.slice(0,Math.max(el,t.teams.length)),l=s.boards.some(bt)?me(t.rules):t.rules,d=e.announcements.length>0&&!(s.over||t.paused||s.just_solved),h=r`
${a.length>0?Hs(t,a):G(l)}
${fl(t)}`;return r`
<div class="top">
<div class="title">
<h1>${o}</h1>
<p class="muted">${i.join(" \xB7 ")}</p>
</div>
${R(s)?c:Us(t.rules,s.code)}
</div>
<div class="stage">${hl(e,t,s)}</div>
<div class="bottom">
<div class="news" role="status" ?hidden=${d}>${pl(t,s)}</div>
${t.teams.length>0&&s.over?Uo(t,s):ml(t)}
</div>
<div class="side">
${s.clock?A("time",ye(e,s)):c}
${A("notes",h)}
${Jo(t,n)}
</div>`}function hl(e,t,s){var l;if(s.boards.length===0&&!((l=t.podium)!=null&&l.places.length)){let d=y(t.rules,ft(t.rules,s.code));return A("tally",s.tally?r`<p>${s.tally}</p>`:d)}let n=s.boards.length===1&&H(s.boards[0]),o=n&&!t.podium,i=s.reveal?Yo(t,s.reveal,{isAlone:o}):c;if(t.podium)return r`${R(s)?qs(e,t,s):i}${A("finale",Bs(t.podium))}`;if(s.reveal)return r`${i}${o?c:Bo(t,s)}`;if(s.boards.length+s.boards_left_out>1)return qs(e,t,s);let a=Ko(e,t,s);return r`${a}${n&&!s.over?ul(e,t,s):c}`}function ul(e,t,s){let n=s.proposals.slice(-sl),o=s.proposals.length-n.length,i=r`
${n.length>0?Be(e,t,{...s,proposals:n}):c}
${o>0?r`<p class="shortened">and ${o} more</p>`:c}`;return A("proposed",i)}function pl(e,t){return t.over?r`${Ps(e)}${e.top_only?r`<p>${e.question.status}</p>`:c}`:e.paused?r`<p class="paused">${e.paused}</p>`:t.just_solved?r`<p class="result" data-won>${t.just_solved}</p>`:r`<p>${e.question.status}</p>`}function ml({door:e}){if(e.arrivals.length===0)return c;let t=Xo(e.arrivals,n=>n,il),s=e.arrivals.length-t.length;return r`
<section class="waiting-to-play">
<h2>${e.arrivals_title}</h2>
${t.map(n=>r`<bdi class="name name-tag">${n}</bdi>`)}
${s>0?r`<span>and ${s} more</span>`:c}
</section>`}function fl(e){let s=e.chat.filter(o=>!o.aside).slice(-nl).reverse(),n=Xo(s,o=>o.speaker+o.text,ol);return r`<div class="overheard">${n.reverse().map(Ds)}</div>`}function Xo(e,t,s){let n=0;return e.filter((o,i)=>(n+=t(o).length,i===0||n<=s))}function We(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var gl=2e3,Qo="Player",$l=["bad_name","too_long"],zs="breaker",qe=class{rooms=null;forms=null;soloRole="breaker";soloLevel="normal";hasRival=!1;chosenRole=null;recipe=null;problem=null;opening=null;hasResults=!1;names=["",""];#t=null;#e;constructor(t){this.app=t,this.connection=new q({opened:()=>this.#a(),received:s=>this.#d(s),failed:()=>t.redraw()}),this.connection.start(),this.#e=setInterval(()=>{this.#i(),this.forms===null&&this.connection.isOpen&&this.#l()},gl),this.#l(),document.title="Mastermind"}close(){this.connection.stop(),clearInterval(this.#e)}get card(){return st(this.connection.server)}get roles(){var s,n;let t=((s=this.forms)==null?void 0:s.room.mode)==="duel";return((n=this.forms)==null?void 0:n.catalog.roles.filter(({value:o})=>!t||o!=="maker"))??[]}get role(){var s,n;let t=this.chosenRole??((s=this.recipe)==null?void 0:s.role);return((n=this.roles.find(({value:o})=>o===t))==null?void 0:n.value)??zs}get computerBreaks(){return this.soloRole==="maker"||this.hasRival}chooseRecipe(t){var n,o;let{forms:s}=this;(o=(n=this.recipe)==null?void 0:n.rule_sets)!=null&&o.choices.some(({value:i})=>i===(s==null?void 0:s.room.rules.preset))&&(s==null||s.room.choosePreset(s.catalog.presets[0].name)),this.recipe=t,s==null||s.room.startFrom(t.settings),this.app.redraw()}async showCard(t){await M(t,{onChange:s=>this.#s(s)}),this.app.redraw()}#s(t){t!=null&&t.has_results?this.app.go("/my/matches"):(this.app.route(),this.app.announce(t?"This browser has your card.":"The card is forgotten."))}playComputer(){var s,n;let t=[{type:"create",name:f.recall("name")||Qo,role:this.soloRole,rules:(s=this.forms)==null?void 0:s.solo.rules,settings:{...(n=this.forms)==null?void 0:n.solo.settings,solo:!0},features:ht}];this.computerBreaks&&t.push({type:"add_computer",level:this.soloLevel}),this.#n("solo",[...t,{type:"start"}])}passAndPlay(){var n,o;let[t="",...s]=this.names.filter(i=>i.trim());this.#n("local",[{type:"create",name:t,others:s,role:zs,rules:(n=this.forms)==null?void 0:n.local.rules,settings:{...(o=this.forms)==null?void 0:o.local.settings,local:!0},features:ht}])}openRoom({name:t,password:s}){var n,o;this.#n("room",[{type:"create",name:t,role:this.role,password:s||void 0,rules:(n=this.forms)==null?void 0:n.room.rules,settings:(o=this.forms)==null?void 0:o.room.settings,features:ht}])}#n(t,s){this.opening={form:t,commands:s},this.problem=null,this.app.redraw(),this.connection.isOpen&&this.#o()}async#o(){if(this.opening===null)return;let{form:t,commands:s}=this.opening;for(let n of s){let o=await this.#r(n);if(t==="solo"&&$l.includes((o==null?void 0:o.code)??"")&&(o=await this.#r({...n,name:Qo})),o){this.problem={form:t,message:o.message};break}}this.opening=null,this.#t&&t==="room"&&f.remember("name",s[0].name),this.#t?(scrollTo(0,0),this.app.go(`/${this.#t}`)):this.app.redraw()}#r(t){let{connection:s}=this;return t.type==="create"?Rn(s,t):s.request(t)}#a(){this.rooms!==null&&this.app.reloadIfStale(),this.card!==void 0&&this.opening===null&&this.connection.request({type:"show_card",card:this.card}),at(()=>this.app.redraw()),this.#i(),this.#o()}#i(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}async#l(){let t=await Ce();if(t&&this.forms===null){let s=()=>this.app.redraw();this.forms={catalog:t,solo:new J(t,s),local:new J(t,s),room:new J(t,s)};let{recipes:n}=t,o=n.find(({role:i,settings:a})=>i===zs&&!a.mode);this.chooseRecipe(o??n[0])}}#d(t){t.type==="rooms"?(this.rooms=t.rooms,this.app.redraw()):t.type==="seated"?(this.#t=t.room,le(t)):t.type==="card"&&(this.hasResults=t.has_results,at(()=>this.app.redraw()))}};function Zo(e){return e.card===void 0?c:r`
<a class="button" href="/my/matches">Your matches</a>
<button @click=${()=>e.showCard("mine")}>My card</button>`}function ti(e){return e.card===void 0||!e.hasResults?c:he(e.card,()=>e.showCard("mine"))}function ei(e){return r`
<footer>
<span class="muted">Played before, on another device or address?</span>
<button class="small" @click=${()=>e.showCard("type")}>I have a card</button>
</footer>`}var bl=" *[A-Za-z0-9]{1,12} *";function ni(e){let t=new qe(e);return{draw:()=>yl(t),close:()=>t.close()}}function yl(e){return r`
<div class="home">
<header>
<h1>${gt()}</h1>
<p class="muted">Break the secret code, alone or with everyone in the room.</p>
<nav>${ge()}${Zo(e)}</nav>
${ti(e)}
${_(e.connection)}
</header>
<main>
${wl(e)}
${Sl(e)}
${xl(e)}
${_l(e)}
</main>
${ei(e)}
</div>`}function Ue(e){return t=>{t.preventDefault(),e(new FormData(t.target))}}function Vs({problem:e},t){return(e==null?void 0:e.form)===t?r`<p class="bad" role="alert">${e.message}</p>`:c}function wl(e){return r`
<form class="card solo" aria-labelledby="solo-title"
@submit=${Ue(()=>e.playComputer())}>
<h2 id="solo-title">On your own</h2>
<button class="primary" ?disabled=${e.opening!==null}>Play the computer</button>
${Vs(e,"solo")}
<details>
<summary>Choose the game</summary>
<div class="stack">${vl(e)}</div>
</details>
</form>`}function vl(e){if(e.forms===null)return c;let{catalog:t,solo:s}=e.forms,n=t.roles.filter(l=>l.value!=="spectator"),o=wt("The computer's level",t.levels,e.soloLevel,l=>{e.soloLevel=l,e.app.redraw()}),i=()=>{e.hasRival=!e.hasRival,e.app.redraw()},a=r`
<label class="switch">
<input type="checkbox" .checked=${e.hasRival} @change=${i}>
<span>${t.rival.label} <small class="help">${t.rival.description}</small></span>
</label>`;return r`
${wt("Your role",n,e.soloRole,l=>{e.soloRole=l,e.app.redraw()})}
${e.soloRole==="breaker"?a:c}
${e.computerBreaks?o:c}
${s.draw(t.fields.filter(({scope:l})=>l!=="room"))}`}function _l(e){let{forms:t,names:s}=e,n=t==null?void 0:t.catalog.fields.filter(({key:i})=>t.catalog.local_fields.includes(i)),o=(i,a)=>{let l=d=>{s[a]=d.target.value,!s.includes("")&&s.length<((t==null?void 0:t.catalog.most_local_players)??0)&&s.push(""),e.app.redraw()};return r`
<label class="field">Player ${a+1}
<input autocomplete="off" dir="auto" .value=${i} @input=${l}>
</label>`};return r`
<form class="card local" aria-labelledby="local-title"
@submit=${Ue(()=>e.passAndPlay())}>
<h2 id="local-title">Pass and play</h2>
<p class="help">Share this device, and take turns to make a code.</p>
<div class="fields">${s.map(o)}</div>
<details>
<summary>Change the game</summary>
<div class="stack">${t==null?void 0:t.local.draw(n??[])}</div>
</details>
${Vs(e,"local")}
<button class="primary" ?disabled=${e.opening!==null}>Pass and play</button>
</form>`}function Sl(e){let t=Ue(o=>{e.app.go(`/${String(o.get("code")).trim().toUpperCase()}`)}),s=ce(),n=r`<a class="button" href="/${s}">Back to your game in ${s}</a>`;return r`
<section class="card join" aria-labelledby="join-title">
<h2 id="join-title">Join a room</h2>
<form class="code-box" @submit=${t}>
<label class="field">Room code
<input name="code" required pattern=${bl} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
${s?n:c}
<h3>Open rooms</h3>
${kl(e.rooms)}
<p class="help">A class is not listed here. Type its room code above, or scan its QR code.</p>
</section>`}function kl(e){if(e===null)return r`<p class="muted">Looking…</p>`;if(e.length===0)return r`<p class="muted">No room is listed yet.</p>`;let t=e.map(s=>r`
<li>
<a href="/${s.room}">
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${$e(s)}</small>
</a>
</li>`);return r`<ul class="room-list">${t}</ul>`}function xl(e){var n,o;let t=Ue(i=>{e.openRoom({name:String(i.get("name")),password:String(i.get("password")??"")})}),s=e.chosenRole!==null||((n=e.forms)==null?void 0:n.room.hasChanges);return r`
<form class="card new-room" aria-labelledby="new-room-title" @submit=${t}>
<h2 id="new-room-title">With friends</h2>
<label class="field">Name
<input name="name" required autocomplete="nickname" dir="auto"
.value=${f.recall("name")??""}>
</label>
${Tl(e)}
<details ?open=${((o=e.recipe)==null?void 0:o.opens_form)||s}>
<summary>Rules and settings</summary>
<div class="stack">${Al(e)}</div>
</details>
${Vs(e,"room")}
<button class="primary" ?disabled=${e.opening!==null}>Open a room</button>
</form>`}function Tl(e){let{forms:t,recipe:s}=e,n=si("Who is playing?",(t==null?void 0:t.catalog.recipes)??[],s,l=>e.chooseRecipe(l));if(!t||!(s!=null&&s.rule_sets))return[n];let{question:o,choices:i}=s.rule_sets,a=i.find(({value:l})=>l===t.room.rules.preset);return[n,si(o,i,a,({value:l})=>t.room.choosePreset(l))]}function si(e,t,s,n){let o=t.map(i=>r`
<label class="switch" ?data-chosen=${i===s}>
<input type="radio" name=${e} .checked=${i===s}
@change=${()=>n(i)}>
<span>${i.label} <small class="help">${i.description}</small></span>
</label>`);return r`<fieldset class="recipes"><legend>${e}</legend>${o}</fieldset>`}function Al(e){if(e.forms===null)return c;let{catalog:t,room:s}=e.forms,n=t.fields.filter(({flag:i})=>i!==""),o=r`
<label class="field">Password
<input name="password" type="password" autocomplete="new-password" placeholder="none">
</label>`;return r`
${wt("Your role",e.roles,e.role,i=>{e.chosenRole=i,e.app.redraw()})}
${s.draw(n,o)}`}function ii(e){return{since:oi(e.get("from"),0),until:oi(e.get("to"),1)}}function oi(e,t){let s=new Date(`${e}T00:00`),n=s.setDate(s.getDate()+t)/1e3;return Number.isNaN(n)?void 0:Math.min(Math.max(n,0),1e11)}function ri(e,t){let{since:s=0,until:n=1/0}=ii(t);return e.filter(({at:o})=>s<=o&&o<n)}function ai({matches:e,edition:t},s,n){let o=e.map(({key:a})=>s.has(a)?"1":"0").join("");if(!o.includes("1"))return new URLSearchParams([...n].filter(([a])=>a==="from"||a==="to"));let i="";for(let a=0;a<o.length;a+=4){let l=o.slice(a,a+4).padEnd(4,"0");i+=parseInt(l,2).toString(16)}return new URLSearchParams({edition:t,ticks:i})}function li(e){return e.has("ticks")?{ticks:{edition:e.get("edition")??"",bits:e.get("ticks")}}:ii(e)}async function ci({label:e,warning:t}){let s=new P,n=!1,i=r`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,s.close()}}>${e}</button>
</div>
</div>`;return s.show("Are you sure?",i),await s.closed,n}function di(e,{title:t,lines:s,details:n}){let o=new P,i=a=>{let l=()=>{var u;i(!a),(u=document.querySelector("dialog .sheet-body"))==null||u.scrollTo({top:0})},d=a?"Hide the numbers":"Show the numbers",h=r`
<div class="sheet-body" .style=${S(e)}>
<div class="page" tabindex="0" role="document">
${(a?n:s).map(u=>Te(e,u))}
</div>
${n.length>0?r`<button @click=${l}>${d}</button>`:c}
</div>`;o.show(t,h)};i(!1)}var zt="/my/matches",Js={text:"Working on it\u2026",tone:"plain"},X=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);#t;#e=!1;#s=!1;#n=!1;#o=new N;#r;constructor(t,s,{changesOften:n=!1}={}){this.app=t,this.#r=s,this.asker=new ut({opened:()=>this.#l(n),failed:()=>t.redraw()}),this.#o.add(window,"close",()=>this.#a(),{capture:!0}),this.#o.add(window,"storage",()=>this.#i())}close(){this.#n=!0,this.#o.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===Js}choose(t){for(let[s,n]of Object.entries(t))n?this.choices.set(s,n):this.choices.delete(s);this.#a(),this.app.redraw()}#a(){history.replaceState(history.state,"",je(location.pathname,this.choices))}giveWayTo(t){history.replaceState(null,"",t),this.app.route()}async refresh(){let{card:t}=this.asker;if(this.#e=!1,t!==this.#t&&(this.#t=t,this.reply=null),this.refusal=null,this.notice=this.reply&&Js,this.app.redraw(),t===void 0||this.#s)return;let s=this.#r();this.#s=!0;let{replies:n,refusal:o}=await this.asker.ask(s,t);if(this.#s=!1,!this.#n){if(t!==this.#t||JSON.stringify(s)!==JSON.stringify(this.#r())){await this.refresh();return}this.notice=null,o!==x&&(this.reply=n.find(i=>!Ge(i))??null,this.remarks=n.filter(Ge),this.refusal=o,this.#e=o===null),at(()=>this.app.redraw())}}async press(t){let s=this.#t;if(s===void 0||this.isWorking||t.warning&&!await ci(t)||s!==this.#t)return null;this.notify(Js);let{replies:n,refusal:o}=await this.asker.ask(t.command,s);if(this.#n)return null;let i=n.filter(Ge).map(({text:l})=>l),a=(o==null?void 0:o.message)??i.join(" ");return this.notify(a?{text:a,tone:o?"bad":"plain"}:null),o===x&&(this.#e=!1),n.filter(({type:l})=>l==="file").forEach(pt),o?null:n.filter(l=>!Ge(l))}async showCard(t){await M(t,{onChange:()=>this.giveWayTo(zt)}),this.app.redraw()}notify(t){this.notice=t,this.app.redraw()}#i(){this.asker.card!==this.#t&&this.refresh()}#l(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#e||this.asker.card!==this.#t?this.refresh():this.notify(null)}};function Ge({type:e}){return e==="remark"}function je(e,t){let s=t.toString();return s?`${e}?${s}`:e}var El=["unknown_match","no_round","list_changed","bad_message"],Cl=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function kt(e,{up:t,title:s,draw:n,start:o}){let i=()=>r`
<div class="results">
<nav>
<a class="button" href=${t.path}><span><span aria-hidden="true">← </span>${t.label}</span></a>
<button @click=${()=>e.showCard("mine")}>My card</button>
</nav>
<main class="stack">
<h1 tabindex="-1">${s(e.reply)}</h1>
${e.reply?e.remarks.map(Q):c}
${e.reply?n(e.reply):Ol(e,t)}
<div class="top-bar">
${_(e.asker.connection)}
<div role="status">${Rl(e)}</div>
</div>
</main>
</div>`,a=!1;return{draw:i,settle:()=>{if(document.title=`${s(e.reply)} \xB7 Mastermind`,e.reply&&!a){a=!0;let d=(o==null?void 0:o())??document.querySelector("h1");d==null||d.focus({preventScroll:!0}),d==null||d.scrollIntoView({block:"center"})}},close:()=>e.close()}}function Ol(e,t){let{asker:s,refusal:n}=e,o=r`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(s.server!==null&&s.card===void 0)return r`
<div class="card">
<p>This browser has no card, so it has no results. If you have played before, your card brings them back.</p>
${o}
</div>`;if(n){let i=r`<button @click=${()=>e.refresh()}>Try again</button>`;return n.code==="bad_card"?i=o:El.includes(n.code)&&(i=r`<a class="button" href=${t.path}>Choose from the list</a>`),r`
<div class="card">
<p class="bad" role="alert">${n.message}</p>
${i}
</div>`}return r`<p class="muted">Looking…</p>`}function Rl(e){if(e.notice===null)return c;let t=r`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return r`
<div class="card">${Q(e.notice)}${e.isWorking?c:t}</div>`}function Q({text:e,tone:t}){return r`<p class=${t}>${e}</p>`}function Vt(e){return Cl.format(e*1e3)}function xt(e,t,s){let n=async i=>{var a;((a=await e.press(i))==null?void 0:a.length)===0&&(s==null||s())},o=t.map(i=>r`
<button class=${i.warning?"danger":""} @click=${()=>n(i)}>
${i.label}
</button>`);return t.length>0?r`<div class="buttons">${o}</div>`:c}function Ke(e,t,s){var o;let n=s.map(({place:i,name:a,figures:l,color:d,members:h=""})=>r`
<tr>
<td>${i}</td>
<th scope="row">${b({name:a,color:d})}${v(h)}</th>
${l.map(u=>r`<td>${u}</td>`)}
</tr>`);return r`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">${(o=s[0])!=null&&o.color?"Team":"Player"}</th>
${t.map(i=>r`<th scope="col">${i}</th>`)}
</tr>
</thead>
<tbody>${n}</tbody>
</table>
</div>`}var Xs=20;function Jt(){return{label:"Your matches",path:k.recall("list-address")??zt}}function ui(e){let t=new X(e,()=>({type:"list_kept"}),{changesOften:!0}),s=`a[data-subject="${k.recall("last-opened")}"]`;return k.remember("last-opened",null),kt(t,{up:{label:"Front page",path:"/"},title:()=>"Your matches",draw:n=>Nl(t,n),start:()=>document.querySelector(s)})}function Nl(e,t){k.remember("list-address",je(zt,e.choices));let{card:s}=e.asker,n=t.matches.length+t.games.length>0,o=t.notes.filter(({tone:a})=>a==="bad"),i=async()=>{var a;await e.refresh(),e.app.announce("Everything was deleted."),(a=document.querySelector("h1"))==null||a.focus()};return r`
${o.map(({text:a})=>r`<p class="card bad strong" role="alert">${a}</p>`)}
${s&&n?he(s,()=>e.showCard("mine")):c}
${Ml(e,t)}
${t.games.length>0?Pl(e,t):c}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">What is kept</h2>
${t.notes.filter(a=>!o.includes(a)).map(Q)}
${xt(e,t.buttons,i)}
</section>`}function Ml(e,t){let s=r`<p class="muted">None yet. Every match in a room that you open is kept here.</p>`;return r`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Matches in your rooms</h2>
${t.matches.length>0?Ll(e,t):s}
</section>`}function Ll(e,t){let s=ri(t.matches,e.choices),n=new Set(k.recall("ticked")),o=new Set(t.matches.map(({key:p})=>p).filter(p=>n.has(p))),i=p=>{k.remember("ticked",[...p]),e.app.redraw()},a=({key:p,at:g,summary:m})=>{let $=()=>i(o.delete(p)?o:o.add(p));return r`
<label class="switch">
<input type="checkbox" aria-label="Tick the match of ${Vt(g)}: ${m}"
.checked=${o.has(p)} @change=${$}>
</label>`},l=()=>i(o.size>0?[]:s.map(({key:p})=>p)),d=je("/my/league",ai(t,o,e.choices)),h=r`
<div class="league-bar">
<button class="small" @click=${l}>${o.size>0?"Untick all":"Tick all"}</button>
<a class="button primary" href=${d}>
League table <small>${Il(t.matches.length,s.length,o.size)}</small>
</a>
</div>`,u=r`<p class="muted" role="status">No match was played between those dates.</p>`;return r`
<div class="dates">${hi(e,"from","From")}${hi(e,"to","To")}</div>
${s.length>0?pi(e,"page",s,a):u}
${s.length+o.size>0?h:c}`}function Il(e,t,s){return s>0?s===1?"1 ticked match":`${s} ticked matches`:t===1?"This match":t===e?`All ${e} matches`:`These ${t} matches`}function hi(e,t,s){let n=o=>e.choose({[t]:o.target.value,page:""});return r`
<label class="field">${s}
<input type="date" max="9999-12-31" value=${e.choices.get(t)??""} @change=${n}>
</label>`}function Pl(e,{games:t}){return r`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">Your own games</h2>
${pi(e,"games-page",t,()=>c)}
</section>`}function pi(e,t,s,n){let o=Math.ceil(s.length/Xs),i=parseInt(e.choices.get(t)??"")||1,a=Math.min(Math.max(i,1),o),l=s.slice((a-1)*Xs,a*Xs),d=u=>{var p;e.choose({[t]:u===1?"":String(u)}),e.app.announce(`Page ${u} of ${o}`),(p=document.getElementById(`${t}-title`))==null||p.focus()},h=r`
<div class="pager">
<button ?disabled=${a===1} @click=${()=>d(a-1)}>Newer</button>
<span>Page ${a} of ${o}</span>
<button ?disabled=${a===o} @click=${()=>d(a+1)}>Older</button>
</div>`;return r`
<ul class="lines">${l.map(u=>r`<li>${n(u)}${Bl(u)}</li>`)}</ul>
${o>1?h:c}`}function Bl({key:e,at:t,title:s,summary:n,outcome:o}){return r`
<a href="${zt}/${e}" data-subject=${e}
@click=${()=>k.remember("last-opened",e)}>
<strong>${Vt(t)}</strong>
<bdi>${o}</bdi>
<small class="muted">${s} · ${n}</small>
</a>`}var Qs="same-names",mi=8;function fi(e){let t=new X(e,()=>({type:"show_league",choice:li(t.choices),same_names:t.choices.has(Qs)}));return kt(t,{up:Jt(),title:()=>"League table",draw:s=>Hl(t,s)})}function Hl(e,{league:t,notes:s,buttons:n}){return r`
<p aria-live="polite">${t.summary}</p>
${s.map(Q)}
${t.can_merge_names?Dl(e):c}
${t.chart?Wl(t.chart):c}
${t.rows.length>0?Fl(t):c}
${xt(e,n)}`}function Dl(e){let t=e.choices.has(Qs);return r`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>{e.choose({[Qs]:t?"":"yes"}),e.refresh()}}>
<span>
Count people of one name as one
<small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
</span>
</label>`}function Fl({headings:e,rows:t,legend:s,notices:n}){let o=t.map(i=>({...i,place:i.rank}));return r`
<div class="card">
${Ke("The table",e,o)}
<p class="help">${s.join(" ")}</p>
${n.map(i=>r`<p class="help">${i}</p>`)}
</div>`}function Wl({caption:e,width:t,height:s,left:n,right:o,bottom:i,levels:a,days:l,lines:d}){let h=a.map(({y:m,text:$})=>te`
<path class="grid" d="M${n} ${m}H${o}"/>
<text class="level" x=${n-mi} y=${m}>${$}</text>`),u=l.map(({x:m,text:$})=>te`
<path class="grid" d="M${m} ${i}v${mi}"/>
<text class="day" x=${m} y=${s}>${$}</text>`),p=d.map(({points:m,x:$,y:D},Qt)=>te`
<g data-line=${Qt+1}><polyline points="${m}"/><circle cx=${$} cy=${D} r="4"/></g>`),g=d.map(({name:m,rating:$},D)=>r`
<li>
<svg data-line=${D+1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
<bdi class="name">${m}</bdi> <span class="muted">${$}</span>
</li>`);return r`
<figure class="card chart">
<figcaption class="strong">${e}</figcaption>
<svg viewBox="0 0 ${t} ${s}" role="img" aria-label=${e}>${h}${u}${p}</svg>
<ul>${g}</ul>
</figure>`}function gi(e,t){let s=new X(e,()=>({type:"open_kept",key:t,round:$i(s)}));return kt(s,{up:Jt(),title:n=>n?Vt(n.line.at):"Your match",draw:n=>ql(s,n)})}function $i({choices:e}){return Math.max(parseInt(e.get("round")??"")||1,1)}function ql(e,t){let{line:s,standings:n,notes:o,buttons:i}=t,a=()=>{e.giveWayTo(Jt().path),e.app.announce("It was deleted.")};return r`
<p>
<bdi class="strong">${s.outcome}</bdi>
<span class="help">${s.title} · ${s.summary}</span>
</p>
${o.map(Q)}
${n?Ul(n):c}
${xt(e,i,a)}
${Gl(e,t)}`}function Ul({headings:e,rows:t,caption:s}){return r`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">Standings</h2>
${Ke("Standings",e,t)}
${s?r`<p class="help">${s}</p>`:c}
</section>`}function Gl(e,{round:t,rounds:s}){let{rules:n}=t;return r`
<section class="card" aria-labelledby="round-title" .style=${S(n)}>
${s>1?jl(e,s):c}
<h2 id="round-title" aria-live="polite">${t.title}</h2>
${bi(n,t.code)}
<div class="small-boards">${t.boards.map(o=>Kl(e,n,o))}</div>
${G(n)}
</section>`}function jl(e,t){let s=$i(e),n=Array.from({length:t},(l,d)=>d+1),o=l=>{n.includes(l)&&(e.choose({round:String(l)}),e.refresh())},i=l=>o(Number(l.target.value)),a=n.map(l=>r`<option value=${l} .selected=${l===s}>Round ${l}</option>`);return r`
<div class="pager">
<button data-harmless ?data-unready=${s===1} @click=${()=>o(s-1)}>Earlier</button>
<select aria-label="Round" @change=${i}>${a}</select>
<button data-harmless ?data-unready=${s===t} @click=${()=>o(s+1)}>Later</button>
</div>`}function bi(e,t){return t===null?c:r`
<div class="secret" role="group" aria-label="The code">
${y(e,[...t])}<span class="caption" aria-hidden="true">The code</span>
</div>`}function Kl(e,t,{name:s,color:n,members:o,code:i,rows:a,solved:l,status:d,accuracy:h,review:u}){let p=g=>r`<button class="small" @click=${async()=>{let $=await e.press(g);$&&di(t,$[0].page)}}>${g.label}</button>`;return r`
<div class="small-board" role="group" aria-label=${s} ?data-solved=${l}>
<h3>${b({name:s,color:n})}</h3>
${v(o)}
<p class="muted">${d}</p>
${bi(t,i)}
<ol class="rows small">${a.map((g,m)=>I(t,g,m+1))}</ol>
<div class="verdict"><strong>${h}</strong>${u?p(u):c}</div>
</div>`}function yi(e,t,s){return t==="league"?fi(e):s===void 0?ui(e):gi(e,s)}function wi(e,{cover:t,question:s}){var n;return r`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${s.status}</p>
<p class="bad" role="status">${(n=e.notice)==null?void 0:n.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>e.answer()}>${s.button}</button>
</section>`}function vi(e,t){var d;let s=(d=e.admission.visitor)==null?void 0:d.card,n=`told-of-results:${s}`,o=`${e.code} ${t.number}`;if(!s||(f.recall(n)??o)!==o)return c;f.remember(n,o);let i=()=>{f.remember(n,"answered"),e.app.redraw()},a=()=>{i(),Ms(e)},l=!fs(s);return r`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${l?"Save your card: it brings them back on any device.":c}
</p>
<div class="tools">
${l?r`<button @click=${a}>Save my card</button>`:c}
<button @click=${i}>${l?"Later":"OK"}</button>
</div>
</div>`}var Yl=3;function _i(e,t){var g;let{question:s,round:n}=t,o=Ye(t),i=n!=null&&n.over?"":n==null?void 0:n.tally,a=r`<p ?data-my-turn=${s.kind==="guess"}>${s.status}</p>`,l=s.kind==="guess"&&((g=O(t))==null?void 0:g.rows.length)===0,d=R(n)?s.kind==="code":l,h=t.teams.length>0&&t.teams.length<=Yl,u=R(n)||h,p=o&&(n==null?void 0:n.over)&&(t.settings.local||u&&!t.podium);return r`
<div class="dock" ?data-composing=${e.isComposing}>
${t.facts?St(t.rules,t.facts):c}
${o?yo(t):c}
${p?Jl(t):c}
${n&&o&&t.leaving?vi(e,n):c}
${n!=null&&n.proposals.length?Be(e,t,n):c}
<div class="messages" role="status">
${n===null||n.over?zl(t):c}
${t.settings.local?Vl(t):c}
${t.paused?r`<p class="paused">${t.paused}</p>`:c}
${n===null&&t.door.closed?r`<p class="muted">${t.door.closed}</p>`:c}
${n!=null&&n.just_solved?r`<p class="good">${n.just_solved}</p>`:c}
${i?r`<p class="muted" aria-live="off">${i}</p>`:c}
${s.kind==="code"?Xl(e,s.label):c}
${s.status&&!t.paused?a:c}
${d?t.briefing.map(m=>r`<p class="muted">${m}</p>`):c}
${t.codes_left?r`<p class="muted">${t.codes_left}</p>`:c}
${Ql(e)}
</div>
${mo(e,t)}
</div>`}function zl({teams:e}){let t=e.find(({is_mine:s})=>s);return t?r`<p class="my-team">Your team: ${b(t)}</p>`:c}function Vl({players:e}){let t=B(e.filter(s=>s.extras));return t?r`<p class="muted">${t}</p>`:c}function Jl({standings:e,standings_caption:t}){return r`
<p class="score" role="group" aria-label="Score">
${e.map(({text:s})=>r`<bdi>${s}</bdi> `)}
<small class="help">${t}</small>
</p>`}function Ye(e){return e.round_result.length>0&&e.presentation===null}function Xl({secretShown:e},t){return r`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${e?"Let nobody peek!":"Tap Show to see them."}</p>`}function Ql({notice:e}){return e?r`<p class="notice ${e.tone}">${e.text}</p>`:c}var Zl=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]),Si=/^[A-Z0-9]$/,tc=/^(?:Key|Digit)(.)$/;function ki(e,t){var l;let s=t.target,n=t.ctrlKey||t.metaKey||t.altKey,o=document.querySelector("dialog[open]")!==null;if(e.view===null||o||n||s.closest("input"))return;let i=ec(e.view.rules,t),a=Ee(e.view).find(({action:d})=>d.word===Zl.get(t.key));if(a)Oe(e,a);else if(t.key==="Enter"&&!s.closest("button, a"))(l=document.querySelector("[data-enter]"))==null||l.click();else if(e.isComposing&&t.key==="Backspace")e.edit(d=>d.takeBackLast());else if(e.isComposing&&Ti(e.view.rules,i))e.edit(d=>d.place(i));else if(e.isComposing&&Si.test(i))e.notify({text:`There is no peg "${i}". Choose one of those below.`,tone:"bad"});else return;t.preventDefault(),s.blur()}function xi(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function ec(e,{key:t,code:s}){var o;let n=t.toUpperCase();return Ti(e,n)||Si.test(n)?n:((o=tc.exec(s))==null?void 0:o[1])??n}function Ti(e,t){return e.symbols.some(s=>s.symbol===t)}var sc=3,nc=2;function Ai(e,t){let s=t.boards.filter(l=>!l.is_mine&&l.seat!==t.featured);if(s.length===0)return c;let n=l=>{var d,h;return((h=(d=E(l.rows))==null?void 0:d.clue)==null?void 0:h.exact)??0},o=s.sort((l,d)=>n(d)-n(l)||C(l)-C(d)).slice(0,s[0].color?nc:sc),i=e.top_only?0:s.length-o.length+t.boards_left_out,a=o.map(l=>r`
<span class="rival" ?data-solved=${l.solved}>
${b(l)}
<span class="muted">
${e.solo?l.status.text:C(l)}
</span>
${nt(e.rules,l)}
</span>`);return r`
<div class="rival-strip" aria-hidden=${!e.solo}>
${a}${i>0?r`<span class="muted">+${i}</span>`:c}
</div>`}var Ei=5;function Zs(){let e=document.querySelectorAll(".board > .rows > .row"),t=[...e].filter(o=>o.matches(".played, .sent, .current")),s=E(t)??e.item(0),n=s==null?void 0:s.parentElement;if(s&&n){let o=s.getBoundingClientRect(),i=n.getBoundingClientRect(),a=Math.max(0,o.bottom+Ei-i.bottom),l=Math.max(0,i.top-o.top+Ei);n.scrollTop+=a-l}}function Ci(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}function Oi(){var e;(e=document.querySelector(".row[data-cited]"))==null||e.scrollIntoView({block:"nearest"})}function tn(e,t,s,n){let o=()=>e.show(null);return r`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${o} @click=${a=>{a.target===a.currentTarget&&o()}}>
<div class="sheet-head">
<h2 id="${t}-title">${s}</h2>
<button @click=${o}>Close</button>
</div>
<div class="sheet-body">${n}</div>
</dialog>`}function en(e,t){let s=document.getElementById(e);t&&!s.open?ee(s):!t&&s.open&&s.close()}function Ri(e,t){var n;let s=r`<button @click=${()=>Ne(e)}>Show the QR code</button>`;return r`
<section class="waiting" tabindex="0" aria-label="Waiting room">
<div class="card welcome" ?data-with-qr=${(n=e.invitation)==null?void 0:n.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${e.invitation?Kt(e.invitation):s}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${Pe(e,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(o=>r`<p>${o}</p>`)}
${G(t.rules)}
<button @click=${()=>Ns(e)}>How to play</button>
</div>
</section>`}var oc=7,ic=3,ze=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),sn=matchMedia("(min-height: 46rem)"),rc=3;function Ni(e,t){let s=new yt(e,t,{isBigScreen:!1}),n=new N;n.add(window,"keydown",h=>ki(s,h)),n.add(window,"resize",Zs),n.add(ze,"change",()=>e.redraw()),n.add(sn,"change",()=>e.redraw());let o=Xt(Zs),i=Xt(Ci),a=Xt(Oi),l=Xt(h=>e.announce(h)),d=Xt(()=>fo(s));return{draw:()=>s.view?ac(s,s.view):be(s.admission),settle(){let{view:h,draft:u,notice:p,panelShown:g}=s;if(h===null){l("");return}h.leaving&&Nt(),en("menu",s.sheet===vt),en("sheet",s.sheet!==null&&s.sheet!==vt);let m=O(h),$=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,D=[h.presentation,h.focus,h.question,u,p,g];o(JSON.stringify([m==null?void 0:m.rows.length,$,D])),a(JSON.stringify([m==null?void 0:m.cited_rows,p])),i(JSON.stringify([h.chat,g])),l(Me(h)),h.is_owner&&h.round===null&&!h.cover&&d(h.room)},close(){n.removeAll(),s.close()}}}function ac(e,t){var u,p;let s=t.solo||t.settings.local,n=!s&&(e.panelShown||ze.matches),{round:o,presentation:i}=t,a=O(t),l=!i&&!a&&((o==null?void 0:o.boards.length)??0)>=oc,d=a!=null&&a.code?t.question.kind==="code":(a==null?void 0:a.color)&&a.rows.length===0,h=Ye(t)||d||((a==null?void 0:a.rows.length)??0)>=ic;return r`
<div class="room" ?data-crowd=${l} ?data-solo=${s} ?data-panel-shown=${e.panelShown}
.style=${S(t.rules)} @mousedown=${xi}
?data-asks-first=${t.leaving} @cancel=${()=>Ls(e,t)}>
${bo(e,t)}
<main ?data-covering=${e.panelShown&&!ze.matches}
@cancel=${()=>e.togglePanel()}>
<div class="play" ?data-presenting=${i} ?data-needs-height=${h}
?data-facts=${t.facts??(i==null?void 0:i.facts)}
?data-podium=${t.podium&&Ye(t)}>
${t.cover?wi(e,t):[lc(e,t),_i(e,t)]}
</div>
${n?_o(e,t):c}
</main>
${tn(e,"menu",vt.title,$o(e,t))}
${tn(e,"sheet",((u=e.sheet)==null?void 0:u.title)??"",(p=e.sheet)==null?void 0:p.draw())}
</div>`}function lc(e,t){let{round:s,presentation:n}=t;if(s===null)return Ri(e,t);if(n)return Go(n);let o=O(t);return o===void 0?wo(e,t,s):r`
${cc(e,t,s,o)}
${so(e,t,s,o)}
${G(t.rules)}`}function cc(e,t,s,n){if(s.code.state==="typing")return c;let o=r`
<h2 class="board-title">
${n.color?b(n):r`<bdi>${s.featured_title}</bdi>`}
${Ht(n.status,e.now)}
${n.is_mine?c:v(Y(t,n))}
</h2>`;if(!n.is_mine)return o;if(n.code&&(sn.matches||t.rules.pegs<=z)){let i=sn.matches?rc:1;return ze.matches?c:Ie(e,t,i)}return r`${Ai(t,s)}${n.color&&!s.over?o:c}`}function Xt(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var nn=/^#card=/i,Mi=document.getElementById("app"),dc=document.getElementById("announcer"),Ve=class{shownPath=location.pathname;#t=null;#e=location.pathname;async route(){var s;let t=location.pathname;this.shownPath=t,(s=this.#t)==null||s.close(),this.#t=null,W(null,Mi),this.announce(""),nn.test(location.hash)&&await hc(),t===location.pathname&&this.#t===null&&(this.#t=uc(this,t),this.redraw())}go(t){history.pushState(null,"",t),this.route()}redraw(){var t,s;this.#t&&(W(this.#t.draw(),Mi),We(),(s=(t=this.#t).settle)==null||s.call(t))}announce(t){W(t,dc)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function hc(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),M("take",{link:e})}function uc(e,t){let[s,n,o]=t.split("/").filter(a=>a!==""),i=s==="my"&&n!==void 0;return document.documentElement.classList.toggle("showing-results",i),s===void 0?ni(e):i?yi(e,n,o):(n==null?void 0:n.toLowerCase())==="watch"?Vo(e,s.toUpperCase()):Ni(e,s.toUpperCase())}function pc(){let e=new Ve;mc(),Xn(),addEventListener("resize",We),addEventListener("popstate",()=>{(nn.test(location.hash)||wn(e.shownPath))&&e.route()}),addEventListener("click",t=>fc(e,t)),e.route()}function mc(){var t;let e={name:"--scheme",syntax:"<color>",inherits:!0,initialValue:"white"};(t=CSS.registerProperty)==null||t.call(CSS,e)}function fc(e,t){let s=t.target.closest("a[href^='/']:not([target])"),n=t.ctrlKey||t.metaKey||t.shiftKey;s instanceof HTMLAnchorElement&&!n&&(t.preventDefault(),e.go(s.pathname+s.search))}return Di(gc);})();
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
