var $t=/^#key=/i;function Ko(){let{hash:e}=location;return $t.test(e)?(history.replaceState(null,"",location.pathname+location.search),e.replace($t,"")):""}function zo(){let e={json:"",key:""};return t=>{let s=JSON.stringify(t);return s!==e.json&&(e={json:s,key:crypto.getRandomValues(new Uint32Array(3)).join("-")}),e.key}}function ve(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,r)=>{s.style.setProperty("--box-width",`${Math.floor(t[r].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[r].height)}px`)})}var qt=globalThis,ke=e=>e,bt=qt.trustedTypes,_e=bt?bt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Te="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,Re="?"+A,Qs=`<${Re}>`,N=document,Q=()=>N.createComment(""),tt=e=>e===null||typeof e!="object"&&typeof e!="function",Kt=Array.isArray,tr=e=>Kt(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Ut=`[ 	
\f\r]`,Z=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,xe=/-->/g,Ae=/>/g,T=RegExp(`>|${Ut}(?:([^\\s"'>=/]+)(${Ut}*=${Ut}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Se=/'/g,Ce=/"/g,Ne=/^(?:script|style|textarea|title)$/i,zt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),a=zt(1),Jo=zt(2),Zo=zt(3),et=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),Ee=new WeakMap,R=N.createTreeWalker(N,129);function Le(e,t){if(!Kt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return _e!==void 0?_e.createHTML(t):t}var er=(e,t)=>{let s=e.length-1,r=[],o,i=t===2?"<svg>":t===3?"<math>":"",c=Z;for(let u=0;u<s;u++){let l=e[u],h,p,f=-1,g=0;for(;g<l.length&&(c.lastIndex=g,p=c.exec(l),p!==null);)g=c.lastIndex,c===Z?p[1]==="!--"?c=xe:p[1]!==void 0?c=Ae:p[2]!==void 0?(Ne.test(p[2])&&(o=RegExp("</"+p[2],"g")),c=T):p[3]!==void 0&&(c=T):c===T?p[0]===">"?(c=o??Z,f=-1):p[1]===void 0?f=-2:(f=c.lastIndex-p[2].length,h=p[1],c=p[3]===void 0?T:p[3]==='"'?Ce:Se):c===Ce||c===Se?c=T:c===xe||c===Ae?c=Z:(c=T,o=void 0);let $=c===T&&e[u+1].startsWith("/>")?" ":"";i+=c===Z?l+Qs:f>=0?(r.push(h),l.slice(0,f)+Te+l.slice(f)+A+$):l+A+(f===-2?u:$)}return[Le(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},st=class e{constructor({strings:t,_$litType$:s},r){let o;this.parts=[];let i=0,c=0,u=t.length-1,l=this.parts,[h,p]=er(t,s);if(this.el=e.createElement(h,r),R.currentNode=this.el.content,s===2||s===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(o=R.nextNode())!==null&&l.length<u;){if(o.nodeType===1){if(o.hasAttributes())for(let f of o.getAttributeNames())if(f.endsWith(Te)){let g=p[c++],$=o.getAttribute(f).split(A),b=/([.?@])?(.*)/.exec(g);l.push({type:1,index:i,name:b[2],strings:$,ctor:b[1]==="."?Dt:b[1]==="?"?jt:b[1]==="@"?Wt:U}),o.removeAttribute(f)}else f.startsWith(A)&&(l.push({type:6,index:i}),o.removeAttribute(f));if(Ne.test(o.tagName)){let f=o.textContent.split(A),g=f.length-1;if(g>0){o.textContent=bt?bt.emptyScript:"";for(let $=0;$<g;$++)o.append(f[$],Q()),R.nextNode(),l.push({type:2,index:++i});o.append(f[g],Q())}}}else if(o.nodeType===8)if(o.data===Re)l.push({type:2,index:i});else{let f=-1;for(;(f=o.data.indexOf(A,f+1))!==-1;)l.push({type:7,index:i}),f+=A.length-1}i++}}static createElement(t,s){let r=N.createElement("template");return r.innerHTML=t,r}};function B(e,t,s=e,r){var c,u;if(t===et)return t;let o=r!==void 0?(c=s._$Co)==null?void 0:c[r]:s._$Cl,i=tt(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((u=o==null?void 0:o._$AO)==null||u.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,r)),r!==void 0?(s._$Co??=[])[r]=o:s._$Cl=o),o!==void 0&&(t=B(e,o._$AS(e,t.values),o,r)),t}var Gt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:r}=this._$AD,o=((t==null?void 0:t.creationScope)??N).importNode(s,!0);R.currentNode=o;let i=R.nextNode(),c=0,u=0,l=r[0];for(;l!==void 0;){if(c===l.index){let h;l.type===2?h=new rt(i,i.nextSibling,this,t):l.type===1?h=new l.ctor(i,l.name,l.strings,this,t):l.type===6&&(h=new Yt(i,this,t)),this._$AV.push(h),l=r[++u]}c!==(l==null?void 0:l.index)&&(i=R.nextNode(),c++)}return R.currentNode=N,o}p(t){let s=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,s),s+=r.strings.length-2):r._$AI(t[s])),s++}},rt=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,r,o){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=r,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=B(this,t,s),tt(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==et&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):tr(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&tt(this._$AH)?this._$AA.nextSibling.data=t:this.T(N.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=st.createElement(Le(r.h,r.h[0]),this.options)),r);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let c=new Gt(o,this),u=c.u(this.options);c.p(s),this.T(u),this._$AH=c}}_$AC(t){let s=Ee.get(t.strings);return s===void 0&&Ee.set(t.strings,s=new st(t)),s}k(t){Kt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,r,o=0;for(let i of t)o===s.length?s.push(r=new e(this.O(Q()),this.O(Q()),this,this.options)):r=s[o],r._$AI(i),o++;o<s.length&&(this._$AR(r&&r._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var r;for((r=this._$AP)==null?void 0:r.call(this,!1,!0,s);t!==this._$AB;){let o=ke(t).nextSibling;ke(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},U=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,r,o,i){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=d}_$AI(t,s=this,r,o){let i=this.strings,c=!1;if(i===void 0)t=B(this,t,s,0),c=!tt(t)||t!==this._$AH&&t!==et,c&&(this._$AH=t);else{let u=t,l,h;for(t=i[0],l=0;l<i.length-1;l++)h=B(this,u[r+l],s,l),h===et&&(h=this._$AH[l]),c||=!tt(h)||h!==this._$AH[l],h===d?t=d:t!==d&&(t+=(h??"")+i[l+1]),this._$AH[l]=h}c&&!o&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Dt=class extends U{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},jt=class extends U{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},Wt=class extends U{constructor(t,s,r,o,i){super(t,s,r,o,i),this.type=5}_$AI(t,s=this){if((t=B(this,t,s,0)??d)===et)return;let r=this._$AH,o=t===d&&r!==d||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,i=t!==d&&(r===d||o);o&&this.element.removeEventListener(this.name,this,r),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Yt=class{constructor(t,s,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){B(this,t)}};var Ft=qt.litHtmlPolyfillSupport;Ft==null||Ft(st,rt),(qt.litHtmlVersions??=[]).push("3.3.3");var Oe=(e,t,s)=>{let r=(s==null?void 0:s.renderBefore)??t,o=r._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;r._$litPart$=o=new rt(t.insertBefore(Q(),i),i,void 0,s??{})}return o._$AI(e),o};var Vt="sheet";function sr(){history.state!==Vt&&history.pushState(Vt,"")}function Me(e){sr(),e.showModal()}function tn(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Vt&&history.back(),!1)}var rr=/\{(\w+)(?::\w+)?\}/,n={tr(e,t={}){return L(e,t).join("")},trc(e,t,s={}){return L(t,s).join("")},trn(e,t,s,r){return n.choose(o=>o===1?e:t,s,r)},choose(e,t,s){return L(e(t),{count:t,...s}).join("")}};function L(e,t){return e.split(rr).map((s,r)=>r%2?t[s.toLowerCase()]??`{${s}}`:s)}var yt="[֐-ࣿיִ-﷿ﹰ-ﻼ𐠀-𐿿𞠀-𞿿]",Ie=new RegExp(yt,"u"),or=`${yt}+(?:[ ‌‍]${yt}+)*`,nr="⁨$&⁩",ir=["view","page","remark","error","kept_list","kept_match","league","challenge","challenges","club"],ar=["command","then","fields","new_room"],Xt=new Set,cr=/^(\w*name|speaker|owner|members|room)$/,Pe=new Set;function He(e){let t=JSON.parse(e);if(Fe(t),Ie.test(e)&&ir.includes(t.type)){let s=[...Xt].filter(r=>Ie.test(r)).sort((r,o)=>o.length-r.length).map(r=>`${lr(r)}(?! ?${yt})`);Ge(t,new RegExp([...s,or].join("|"),"gu"))}return t}function Be(e){return Xt.has(e.replace(/[\u2068\u2069]/g,""))}function Ue(e){return Pe.has(e)}function Fe(e){var t;for(let[s,r]of Object.entries(e))cr.test(s)&&((t=String(r).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Pe.add(o))),De(e,s)&&typeof r=="string"?Xt.add(r):r&&typeof r=="object"&&Fe(r)}function Ge(e,t){for(let[s,r]of Object.entries(e)){let o=s==="text"&&"speaker"in e;ar.includes(s)||o||De(e,s)||(typeof r=="string"?e[s]=r.replace(t,nr):r&&typeof r=="object"&&Ge(r,t))}}function De(e,t){return t==="name"&&"seat"in e}function lr(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var je=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",wt=new WeakSet,Jt=new WeakMap,ot=new MutationObserver(We);function x(e,t){ot.observe(t,{subtree:!0,childList:!0,characterData:!0}),We(ot.takeRecords()),Oe(e,t);let s=ot.takeRecords().map(({target:r})=>r instanceof Text?r.parentNode:r);new Set(s).forEach(Ye),ot.takeRecords(),ur(t)}function ur(e){for(let t of e.querySelectorAll(je))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(je)&&!Be(t.textContent??"");t.translate!==s&&(t.translate=s)}}function We(e){let t=new Map;for(let{target:s,previousSibling:r,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let c=t.get(s)??[...s.childNodes],u=r?c.indexOf(r)+1:0;c.splice(u,o.length,...i),t.set(s,c)}t.forEach((s,r)=>dr(r,s)),ot.takeRecords()}function dr(e,t){for(let r of e.childNodes)t.includes(r)||wt.add(r);let s=e.firstChild;for(let r of t.filter(o=>!wt.has(o)))r instanceof Text&&r.parentNode===null?(Jt.set(r,r.data||(Jt.get(r)??"")),r.data="",e.insertBefore(r,s)):r.parentNode===e&&(s=r.nextSibling);t.some(r=>wt.has(r)&&r.parentNode!==e)&&Ye(e)}function Ye(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])wt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=Jt.get(t)??"")}var _=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(r=>s.addEventListener("close",r)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",r=>{r.target===s&&this.close()}),document.body.append(s),Me(s)}show(t,s){let r=a`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>${n.trc("a button","Close")}</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),x(r,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var F=class{#t=[];add(t,s,r,o){t.addEventListener(s,r,o),this.#t.push(()=>t.removeEventListener(s,r,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};var Zt="mastermind:",vt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(Zt+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(Zt+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(r=>r.startsWith(Zt)))t.removeItem(s)}catch{}}},m=new vt(()=>localStorage),y=new vt(()=>sessionStorage);var hr="languagechosen",S=document.documentElement.lang;function G(){return m.recall("language")}function D(e){m.remember("language",e),dispatchEvent(new Event(hr))}function w(){return m.recall("peg-style")??{colorblind:!1,shapes:!1}}function j(e){m.remember("peg-style",e),pr()}function pr(){let{colorblind:e,shapes:t}=w();document.documentElement.toggleAttribute("data-colorblind",e),document.documentElement.toggleAttribute("data-shapes",t)}var Qt="wrong_server_password",mr=[Qt,"server_password_required","too_many_attempts","link_lost","too_long"],C=null;async function nt(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let r=`password:${e.server}`,o=async u=>{let l=await e.request({...t,server_password:u});return(l==null?void 0:l.code)===Qt?m.remember(r,null):te(l)||m.remember(r,u),l},i=m.recall(r),c=i?await o(i):s;return c===s||(c==null?void 0:c.code)===Qt?fr(s,o):c}function te(e){return mr.includes((e==null?void 0:e.code)??"")}function fr(e,t){return new Promise(s=>{C===null&&gr(e),C={send:t,settle:s}})}async function gr(e){let t=new _,s=Promise.resolve(e),r=!1;async function o(u){if(u.preventDefault(),r||C===null)return;let l=u.target.querySelector("input");r=!0,i(""),s=C.send(l.value);let h=await s;r=!1,h&&te(h)?(i(h.message),l.focus(),l.select()):t.close()}function i(u){let l=a`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">${n.tr("Server's password")}
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${u?a`<p class="bad" role="alert">${u}</p>`:d}
<button class="primary">${n.trc("a button","Continue")}</button>
<p class="muted">${n.tr("This browser will remember it. Your guests do not need it.")}</p>
</form>`;t.show(n.tr("A password is needed"),l)}i(""),await t.closed;let c=await s;C==null||C.settle(te(c)?e:c),C=null}var ee="cardchanged";function W(){return m.recall("cards")??{}}function O(e){return W()[e]}function Y(){return Object.keys(W()).length>0}function qe(e){return Object.keys(W()).some(t=>t!==e)}function kt({server:e="",card:t}){m.remember("cards",{[e]:t,...W()}),dispatchEvent(new Event(ee))}function Ke(e,t){m.remember("member-card",e),m.remember("name",t)}function q(e){return m.recall("member-card")===e}function _t(){return y.recall("card-gone")??""}function it(e,{message:t}){let{[e]:s,...r}=W();q(s)&&(y.remember("card-gone",t),m.remember("name",null)),s&&(m.remember("refused-cards",[...xt(),s]),m.remember("cards",r))}function xt(){return m.recall("refused-cards")??[]}async function ze(e,t){let s=O(e.server),r=await nt(e,{...t,card:s});return(r==null?void 0:r.code)!=="bad_card"?r:(it(e.server,r),nt(e,t))}function at(){m.forgetAll(),y.forgetAll(),dispatchEvent(new Event(ee))}function Ve(e,t){let s=W(),r=xt();s[e]&&at(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",r),y.remember("card-gone",null),dispatchEvent(new Event(ee))}function se({peg_style:e,language:t}){e&&j(e),t&&D({code:t})}function Xe(e,t){var s;t.card===O(e)&&se({...t,peg_style:w().isUnsent?null:t.peg_style,language:(s=G())!=null&&s.isUnsent?null:t.language})}var Ze=["view"],re=100,Je=[250,500,1e3,2e3,3e3],$r=5e3,br=1e3,yr=4e3,wr=4e3,vr=4096,kr={code:"too_long",message:n.tr("That is too long to send. Shorten it.")},_r=1012,xr=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),M={code:"link_lost",message:n.tr("There is no connection to the server. Try again in a moment.")},K=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#r=null;#o=0;#n=new F;#i;constructor(t){this.#i=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#d()};this.#n.add(document,"visibilitychange",t),this.#n.add(window,"online",t),this.#n.add(window,"pagehide",()=>this.#b()),this.#n.add(window,"pageshow",s=>{s.persisted&&this.#c(re)}),this.#c(re)}stop(){this.#n.removeAll(),this.#b()}get isOpen(){var t;return this.#r!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#r}}request(t){return this.isOpen?this.#a(t):Promise.resolve(M)}#a(t){var o;let s=++this.#s,r=JSON.stringify({...t,id:s});return new Blob([r]).size>vr?Promise.resolve(kr):((o=this.#t)==null||o.send(r),new Promise(i=>this.#e.set(s,i)))}#c(t){this.#b(),this.#g(t,()=>this.#h())}#d(){let t=this.#y();setTimeout(()=>t==null?void 0:t.close(),br),this.#c(re)}#h(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#l(s),s.onmessage=r=>this.#m(He(r.data)),s.onclose=r=>this.#$(r.code),this.#t=s,this.#g($r,()=>this.#f())}async#l(t){this.#p();let s=await this.#a({type:"hello",language:S});t===this.#t&&(s?this.#f():this.#i.opened())}#m(t){this.failures=0,this.#p(),t.type==="card"&&Xe(this.server,t),t.type==="done"?this.#u(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#u(t.id,t):t.type==="server"?(this.#r=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#i.received(t)}#u(t,s){var r;(r=this.#e.get(t))==null||r(s),this.#e.delete(t)}#p(){this.#g(yr,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#g(wr,()=>this.#f())})}#$(t){var r,o;let s=xr.get(t);s?(this.stop(),(o=(r=this.#i).dismissed)==null||o.call(r,s)):t===_r?this.#c(0):this.#f()}#f(){let t=Je[Math.min(this.failures,Je.length-1)];this.failures+=1,this.#c(t*(.5+Math.random()/2)),this.#i.failed()}#b(){var t;(t=this.#y())==null||t.close()}#y(){let t=this.#t;this.#t=null,this.#r=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#u(s,M);return t}#g(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var Ar=3,Sr={text:M.message,tone:"bad"};function Fn(e){return e===M?Sr:{text:e.message,tone:"bad"}}function At(e,{isBrief:t=!1}={}){if(e.failures===0)return d;let s=a`
<small>
${n.tr("Check that your Wi-Fi or network is the one that worked, and that the host's address is the same.")}
${n.tr("If this is a sign-in window or a scanner app, open this page in your browser.")}
</small>`;return a`
<div class="link-trouble" role="alert">
<strong>${n.tr("Connection lost. Reconnecting…")}</strong>
${e.failures>=Ar&&!t?s:d}
</div>`}function St(e){m.remember("saved-card",e)}function Cr(e){return m.recall("saved-card")===e}function Qe(e,t,{isLeader:s=!1}={}){if(Cr(e))return d;let[r,o]=s?[n.tr("Your own card is your only key to the club."),n.tr("Save or print it: this browser forgets it when the address changes.")]:[n.tr("Your card is a secret key to your results."),n.tr("Save it, in case this browser forgets.")];return a`
<div class="card reminder" role="note">
<p><strong>${r}</strong> ${o}</p>
<button @click=${t}>${n.tr("Save my card")}</button>
</div>`}var oe=4;function ts(e,t){if(e.length===0)return d;let s="";e.forEach((o,i)=>{for(let c of o.matchAll(/1+/g)){let u=c[0].length;s+=`M${c.index+oe} ${i+oe}h${u}v1h-${u}z`}});let r=e.length+2*oe;return a`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${r} ${r}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var Er=JSON.parse(document.documentElement.dataset.languages??"{}");function es(){let e=Object.entries(Er).map(([t,s])=>a`<option value=${t} lang=${t} ?selected=${t===S}>${s}</option>`);return a`
<label class="language-switch">
<span aria-hidden="true">🌐</span>
<select aria-label=${n.tr("Language")} translate="no" @change=${Tr}>${e}</select>
</label>`}function Tr(e){let t=e.target.value;if(/\/watch\/?$/i.test(location.pathname)){let s=new URL(location.href);s.searchParams.set("language",t),location.replace(s)}else D({code:t,isUnsent:!0})}function ss(){let e=[..."RYBG"].map(t=>a`<span class="peg" data-symbol=${t} data-color=${t}>${t}</span>`);return a`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}function si({name:e,color:t},s=""){return a`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function Rr({name:e,extras:t}){return t?`${e} (${t})`:e}function ri({players:e},{seat:t,team:s}){var r;return s.length===0?((r=e.find(o=>o.seat===t))==null?void 0:r.extras)??"":Nr(e.filter(o=>s.includes(o.seat)))}function Nr(e){return e.map(Rr).join(", ")}function oi(e){return e?a`<small class="small-print"><bdi>${e}</bdi></small>`:d}function ni(e){return n.trn("and {count} more","and {count} more",e)}function rs(e,t){return L(e,{name:a`<bdi translate="no">${t}</bdi>`})}var ae="button, a, label, summary, [data-clickable]",I=null,ns=0,ce=new Set,Ct=new Map,ct=!1,os=0;function P(e){let t=Et();e();for(let{control:s,meaning:r,box:o}of Et()){let i=t.filter(u=>lt(u.box,o)),c=i.some(u=>u.meaning===r&&lt(u.box,Pr(o)));i.length>0&&!c&&!Tt(s)&&Lr(s)}ut()}function Lr(e){let t=()=>{Ct.delete(e),ut()};clearTimeout(Ct.get(e)),Ct.set(e,setTimeout(t,600))}function Or(e){if(Mr(e)){ls(e);return}let t=cs(e);(!ne(e)||t&&Tt(t))&&(ct=!1);let s=ne(e)&&t?t.getBoundingClientRect():le(e,16),r=Et().filter(o=>lt(o.box,s)).filter(o=>o.control!==t||Tt(t)).map(o=>o.meaning);ie(),I={box:s,awake:r},ns=setTimeout(ie,600),ut()}function Mr(e){if(e.target instanceof HTMLDialogElement)return I!==null&&lt(I.box,le(e,0));let t=cs(e);return t!==null&&as(t)&&!(ne(e)&&Tt(t))}function ne(e){return e.detail===0}function Ir(e){e.key==="Enter"?e.repeat||ct?ls(e):(ct=!0,clearTimeout(os),os=setTimeout(()=>ct=!1,600)):e.key!==" "&&is()}function is(){ct=!1,ie()}function ie(){clearTimeout(ns),I=null,ce.clear(),ut()}function ut(){if(I)for(let{control:e,meaning:t,box:s}of Et())lt(s,I.box)&&!I.awake.includes(t)&&ce.add(e);for(let e of document.querySelectorAll(`${ae}, [aria-disabled]`))as(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function Et(){return[...([...document.querySelectorAll("dialog[open]")].pop()??document).querySelectorAll(ae)].map(s=>{let{action:r,subject:o}=s.dataset,i=r||o?`${r} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function as(e){return ce.has(e)||Ct.has(e)}function Tt(e){return e.matches("[data-harmless], label")}function cs({target:e}){return e instanceof Element?e.closest(ae):null}function ls(e){e.preventDefault(),e.stopImmediatePropagation()}function le({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function Pr({left:e,top:t,right:s,bottom:r}){return le({x:(e+s)/2,y:(t+r)/2},0)}function lt(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function ai(){addEventListener("click",Or,{capture:!0}),addEventListener("keydown",Ir,{capture:!0}),addEventListener("input",is,{capture:!0}),new MutationObserver(ut).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var z=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let r=()=>{};this.#e=new Promise(o=>r=()=>o(null)),this.connection=new K({opened:()=>{this.server=this.connection.server,r(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{r(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:O(this.server)}ask(t,s){let r=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,nt(this.connection,{...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=r,r}async askAsMe(t){var r;if(await this.#e,this.server!==null&&this.card!==void 0){let o=await this.ask(t,this.card);if(((r=o.refusal)==null?void 0:r.code)!=="bad_card")return o;it(this.server,o.refusal)}let s=await this.ask({type:"new_card"},"");return s.refusal?s:(kt({server:this.connection.server,card:s.replies[0].card}),this.ask(t,this.card??""))}};var Rt=null;async function us(){var e;return Rt===null&&(w().isUnsent||(e=G())!=null&&e.isUnsent)&&Y()&&(Rt=new Promise(t=>{let s=async()=>{let o=await Hr(r)??await Br(r);o!==M&&(r.connection.stop(),Rt=null,t((o==null?void 0:o.message)??""))},r=new z({opened:s,failed:()=>{}})})),Rt??""}async function Hr(e){var r;let t=G();if(!(t!=null&&t.isUnsent)||!e.card)return null;let{refusal:s}=await e.ask({type:"set_language",language:t.code},e.card);return!s&&((r=G())==null?void 0:r.code)===t.code&&D({code:t.code}),s}async function Br(e){for(;w().isUnsent&&e.card;){let{colorblind:t,shapes:s}=w(),r={colorblind:t,shapes:s},{refusal:o}=await e.ask({type:"set_peg_style",style:r},e.card);if(o)return o;w().colorblind===t&&w().shapes===s&&j(r)}return null}var Nt="?",dt="",Ur="_",ds=[{symbol:"R",name:n.trc("a color, in a list","red")},{symbol:"Y",name:n.trc("a color, in a list","yellow")},{symbol:"B",name:n.trc("a color, in a list","blue")},{symbol:"G",name:n.trc("a color, in a list","green")},{symbol:"P",name:n.trc("a color, in a list","purple")},{symbol:"W",name:n.trc("a color, in a list","white")},{symbol:"O",name:n.trc("a color, in a list","orange")},{symbol:"C",name:n.trc("a color, in a list","cyan")},{symbol:"M",name:n.trc("a color, in a list","magenta")},{symbol:"L",name:n.trc("a color, in a list","lime")},{symbol:"T",name:n.trc("a color, in a list","teal")},{symbol:"K",name:n.trc("a color, in a list","black")}],Fr=new Map([["x","exact"],["o","partial"],["-","miss"]]);function v(e,t,{held:s=!1,mark:r="",isLit:o,isMarkLit:i,onClick:c}={}){let u=/[A-Z]/.test(t),l=u&&V(e,t)!==t,h=Fr.get(r),p=h?a`<span class="mark ${h}" ?data-lit=${i}></span>`:d;return a`<span class="peg" data-symbol=${t} data-color=${l?t:d}
?data-letter=${u&&!l} ?data-held=${s}
?data-lit=${o} ?data-clickable=${c} @click=${c}>${t}${p}</span>`}function V(e,t){var s;return t===dt?e.symbols.some(o=>o.symbol===Ur)?n.trc("a place still to fill","open"):n.trc("a place still to fill","empty"):t===Nt?n.trc("of a peg","hidden"):((s=e.symbols.find(r=>r.symbol===t))==null?void 0:s.name)||t}function k(e,t,s=r=>v(e,r)){return a`<span class="pegs" role="img" aria-label=${ue(e,t)}>${t.map(s)}</span>`}function ue(e,t){return t.map(s=>V(e,s)).join(", ")}function vi(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?Nt:dt)}function hs(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}function ht(e){return e[e.length-1]}function E(e,t,s=[]){let r=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return a`
<span class="keys counted" aria-hidden="true">
${r}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let i=Array(e.pegs).fill("hole");return i.fill("exact",0,r).fill("partial",r,r+o),t&&r+o===0&&e.miss_mark&&(i[0]="none"),a`
<span class="keys" data-keys=${e.keys} aria-hidden="true">
${i.map((c,u)=>a`<span class="key ${c}" ?data-lit=${s.includes(u+1)}></span>`)}
</span>`}function Ci(e,t){let s=ht(t.rows);return s===void 0?d:a`${E(e,s.clue)}<span class="unseen">${pt(s)}</span>`}function pt(e){return e.clue===null?n.tr("out of time"):e.clue.spoken||e.clue.text}function Ei(e,t,s){let r={number:e,pegs:t,clue:pt(s)};return t?n.tr("Guess {number}: {pegs}. {clue}.",r):n.tr("Guess {number}: {clue}.",r)}function ps(e){var o,i;let r=((((o=e.clue)==null?void 0:o.text)??pt(e)).match(/[^,]+,?/g)??[]).map(c=>a`<span class="phrase">${c.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?a`
<span aria-hidden="true">${r}</span>
<span class="unseen">${e.clue.spoken}</span>`:r}function Ti(e){if(e.by_place)return a`
<p class="legend">
${X("mark exact",n.trc("a sign in a clue","Tick:"),e.exact_meaning)}
${X("mark partial",n.trc("a sign in a clue","Arrows:"),e.partial_meaning)}
${X("mark miss",n.trc("a sign in a clue","Dash:"),e.miss_meaning)}
</p>`;let[t,s]=e.keys==="flags"?[n.trc("a sign in a clue","Green:"),n.trc("a sign in a clue","Yellow:")]:[n.trc("a sign in a clue","Black:"),n.trc("a sign in a clue","White:")],r=(o,i)=>/^[xo]$/.test(o)?`${o} = ${i}`:i;return a`
<p class="legend" data-keys=${e.keys}>
${X("key exact",t,r(e.exact_mark,e.exact_meaning))}
${X("key partial",s,r(e.partial_mark,e.partial_meaning))}
${e.miss_mark?X("key none",`${e.miss_mark}:`,e.miss_meaning):d}
</p>`}function X(e,t,s){return a`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function ms(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}function Ni(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var Gr=["repeats","clues"];async function Pi(){try{return await(await fetch(`/static/${S}/catalog.json`)).json()}catch{return null}}function fs(e,t,s,r){var u;let o=l=>r(l.target.value),i=t.map(l=>a`
<option value=${l.value} .selected=${l.value===s}>${l.label}</option>`),c=(u=t.find(({value:l})=>l===s))==null?void 0:u.description;return a`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${c?a`<small class="help">${c}</small>`:d}
</label>`}function Dr(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var gs=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#r;#o;constructor(t,s,r){this.#s=t,this.#o=s,this.#r=(r==null?void 0:r.settings)??{},this.rules={preset:(r==null?void 0:r.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(r==null?void 0:r.sheet[o.key])??null;i!==null&&i!==this.#a(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#r.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#h()}draw(t,s){return a`
${this.#n()}
${this.drawFields(t.filter(({more:r})=>!r))}
<details>
<summary>${n.trc("a button: of settings","More")}</summary>
<div class="stack">${this.drawFields(t.filter(({more:r})=>r))}${s}</div>
</details>`}drawFields(t){let s=t.some(({scope:o})=>o==="room"),r=t.filter(({scope:o})=>!s||o!=="solo");return a`<div class="fields">${r.map(o=>this.#m(o))}</div>`}#n(){let t=this.#s.presets.map(({name:s,label:r,summary:o,description:i})=>({value:s,label:`${o} (${r})`,description:`${o}. ${i}`}));return fs(n.tr("Rules"),t,this.rules.preset,s=>this.choosePreset(s))}get#i(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#a({key:t,default:s}){let r=this.#i,{pegs:o,colors:i,symbols:c,repeats:u}=this.rules;if(t==="guesses"){let l=i||!c,h=`${o??r.pegs}x${i??r.colors}`;return l?this.#s.usual_guesses[this.#i.name][h]??null:null}return t==="guess_repeats"?u??r.guess_repeats:r[t]??s}#c({part:t,key:s,default:r}){return t==="rules"?this.rules[s]??null:{[s]:r,...this.#r,...this.settings}[s]}#d(t,s){let{part:r,key:o}=t,i=Gr.includes(o)&&s===this.#a(t);for(let c of[this[r],this.#t[r]])c[o]=i?null:s,delete c[t.resets];this.#h(),this.#o()}#h(){for(let{key:t}of this.#s.fields.filter(s=>this.#l(s)))delete this.settings[t]}#l({only_in_mode:t}){return t!==""&&t!==this.mode}#m(t){let s=this.#c(t);if(this.#l(t))return d;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#i.repeats))return d;switch(t.kind){case"choice":return fs(t.label,t.choices,s??this.#a(t),r=>this.#d(t,r));case"switch":return this.#$(t,!!(s??this.#a(t)));case"text":return this.#u(t,s);default:return this.#f(t,s)}}#u(t,s){let r=o=>this.#d(t,o.target.value.trim()||null);return a`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#p(t)}
.value=${String(s??"")} @change=${r}>
<small class="help">${t.help}</small>
</label>`}#p(t){return t.part==="settings"?t.only_in_mode?t.least:n.trc("in an empty field: not in use","off"):(this.rules[t.resets]?null:this.#a(t))??n.trc("in an empty field: automatic","auto")}#$(t,s){return a`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#d(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#f(t,s){let r=h=>{let p=h.target;this.#d(t,p.value===""?null:p.valueAsNumber)},o=h=>{Dr(h.target),this.#e.add(t.key),this.#o()},i=()=>{this.#e.delete(t.key),this.#o()},c=a`<small class="help">${t.help}</small>`,u=n.tr("{setting} must be a whole number from {least} to {most}.",{setting:t.label,least:String(t.least),most:String(t.most)}),l=a`<small class="help bad" role="alert">${u}</small>`;return a`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??d} max=${t.most??d}
placeholder=${this.#p(t)}
.value=${String(s??"")} @input=${i} @change=${r}
@invalid=${o}>
${this.#e.has(t.key)?l:d}
${t.part==="settings"?c:d}
</label>`}};var Di=5;function jr(e,t,s,{isCited:r,highlights:o=[],isDiscussed:i,onPegClick:c}={}){var $;let u=o.filter(b=>b.row===s),l=u.flatMap(b=>b.pegs),h=u.flatMap(b=>b.marks),p=Array(e.pegs).fill(t.clue?Nt:dt),f=(($=t.clue)==null?void 0:$.places)??"",g=(b,gt)=>v(e,b,{mark:f[gt],isLit:l.includes(gt+1),isMarkLit:h.includes(gt+1),onClick:c?()=>c(gt,b):void 0});return a`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${r||u.length>0}
?data-lit-pegs=${l.length>0} ?data-discussed=${i}>
<span class="turn">${s}</span>
${k(e,t.code?[...t.code]:p,g)}
${f?d:E(e,t.clue,h)}
<span class="words">
${f?a`<span class="unseen">${pt(t)}</span>`:ps(t)}
${t.note?a`<bdi class="note">${t.note}</bdi>`:d}
</span>
</li>`}function ji(e,t,s,r){return a`
<li class="row sent" ?data-tried=${s===null}>
<span class="turn">${s}</span>
${k(e,[...t])}
${Lt(e)}
<span class="words">${r}</span>
</li>`}function Wr(e,t){return a`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${k(e,Array(e.pegs).fill(dt))}
${Lt(e)}
</li>`}function Lt(e){return e.by_place?d:E(e,null)}function Wi({rules:e,round:t},s,r){let o=s.rows.slice(-r),i=Yr(s)-o.length+1,c=o.map(($,b)=>jr(e,$,i+b)),l=s.rows.some($=>$.clue)?$s(s):t==null?void 0:t.boards.some($s);for(;!s.finished&&c.length<Math.min(r,e.guesses);)c.push(Wr(l?ms(e):e,i+c.length));let h=i-1,p=n.trn("{count} earlier row not shown","{count} earlier rows not shown",h),f=s.finished||c.length>=e.guesses,g=n.trn("{count} of {all} rows shown","{count} of {all} rows shown",c.length,{all:e.guesses});return a`
${h>0?a`<p class="shortened">${p}</p>`:d}
<ol class="rows small" ?data-clues-only=${l}>${c}</ol>
${h>0||f?d:a`<p class="shortened">${g}</p>`}`}function Yr(e){return e.rows_left_out+e.rows.length}function $s({rows:e}){return e.some(t=>t.clue&&!t.code)}function Yi(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function qi({team:e}){return e.length>0}var qr=7;function Zi(e,t,s,r){let o=(i,c)=>v(t,i,{held:e.draft.held.includes(c),onClick:()=>e.edit(u=>u.takeBack(c))});return a`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${k(t,e.draft.pegs,o)}
${Lt(t)}
<span class="words">${r.replace(/\s*:$/,"")}</span>
</li>`}function Qi(e,t){let s=t.symbols.length,r=s>qr?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let c=e.draft.crossed.includes(i),u=l=>{l.preventDefault(),e.edit(h=>h.toggleCrossed(i))};return a`
<button class="swatch" aria-label=${V(t,i)} ?data-crossed=${c}
title=${c?n.trc("of a color","crossed off"):d} data-harmless @contextmenu=${u}
@click=${()=>e.edit(l=>l.place(i))}>${v(t,i)}</button>`});return a`
<div class="palette" role="group" aria-label=${n.tr("Pegs")} .style=${`--columns: ${r}`}>
${o}
</div>`}function ta(e,t){let s=e.draft.isFull&&e.draft.sent===null;return a`
<div class="answer">
<button data-harmless @click=${()=>e.edit(r=>r.takeBackLast())}>
${n.trc("a button: take back a peg","Delete")}
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}var Ot=5;function ra(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=ht(t.filter(p=>p.matches(".played, .sent, .current")))??t[0],r=t.filter(p=>p.matches("[data-cited]")),o=[...new Set([...r,s])],i=o.reduce((p,f)=>p+f.offsetHeight,0),c=s.matches("[data-discussed]")?[s]:r;e.style.removeProperty("--spare");let u=i+2*Ot<=e.clientHeight?o:c,l=u.slice(0,-1);zr(t,l),l.length>0&&(e.scrollTop=0),Vr(e,ht(u)??s);let h=t.filter(p=>!u.includes(p));for(let p of l)Kr(e,p,h)}function Kr(e,t,s){let r=t.getBoundingClientRect().bottom,i=s.map(c=>c.getBoundingClientRect()).find(({top:c,bottom:u})=>c+1<r&&r<u-1);i&&(e.style.setProperty("--spare",`${i.height}px`),e.scrollTop+=i.bottom-r)}function zr(e,t){let s=-Ot;for(let r of e){let o=t.includes(r);r.toggleAttribute("data-pinned",o),r.style.top=o?`${s}px`:"",s+=o?r.offsetHeight:0}}function Vr(e,t){let s=t.getBoundingClientRect(),r=e.getBoundingClientRect(),o=Math.max(0,s.bottom+Ot-r.bottom),i=Math.max(0,r.top-s.top+Ot);e.scrollTop+=o-i}function oa(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var Xr=4e3,bs=0,mt=null;function la({text:e,url:t,isMain:s}){let r=[e,t].filter(Boolean).join(`
`),o={text:e||void 0,url:t||void 0},i=c=>c.currentTarget;return a`
<div class="share">
<button type="button" class=${s?"primary":""}
@click=${c=>Jr(i(c),o,r)}>
${n.trc("a button","Share")}
</button>
<button type="button" @click=${c=>Qr(i(c),r)}>
${n.trc("a button","Copy")}
</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function Jr(e,t,s){try{await navigator.share(t)}catch(r){let o=r instanceof DOMException&&r.name==="AbortError";Mt(e,o?d:Zr(s))}}function Zr(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return a`
<a class="button" href="sms:?&body=${t}">${n.tr("Text message")}</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">${n.tr("E-mail")}</a>
<p class="muted">${n.tr("For another app, use Copy and paste it there.")}</p>`}async function Qr(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!to(e,t)){let s=a`<textarea readonly rows="3" .value=${t}></textarea>`;Mt(e,a`<label class="field">${n.tr("Select this, and copy it yourself.")} ${s}</label>`);return}}Mt(e,a`<p class="copied">${n.tr("Copied")}</p>`),bs=setTimeout(()=>Mt(e,d),Xr)}function to(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let r=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),r}function Mt(e,t){var s;clearTimeout(bs),mt&&x(d,mt),mt=(s=e.parentElement)==null?void 0:s.lastElementChild,x(t,mt),t!==d&&mt.scrollIntoView({block:"nearest"})}var ys=/^[A-Z0-9]$/,eo=/^(?:Key|Digit)(.)$/;function ha({target:e,ctrlKey:t,metaKey:s,altKey:r}){return!(t||s||r||e.closest("input"))}function pa(e,t,s){var i;let r=s.target,o=ro(t,s);if(s.key==="Enter"&&!r.closest("button, a"))(i=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||i.click();else if(e.isComposing&&s.key==="Backspace")e.edit(c=>c.takeBackLast());else if(e.isComposing&&ws(t,o))e.edit(c=>c.place(o));else if(e.isComposing&&ys.test(o)){let c=n.tr('There is no peg "{letter}". Choose one of those below.',{letter:o});e.notify({text:c,tone:"bad"})}else return;so(s)}function so(e){e.preventDefault(),e.target.blur()}function ma(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function ro(e,{key:t,code:s}){var o;let r=t.toUpperCase();return ws(e,r)||ys.test(r)?r:((o=eo.exec(s))==null?void 0:o[1])??r}function ws(e,t){return e.symbols.some(s=>s.symbol===t)}function de(e){return[m.recall(`pass:${e}`)??[]].flat()}function oo(e,t){let s=de(e),r=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==r);m.remember(`pass:${e}`,[...o,{...r,...t}])}function ba(e,t){let s=de(e).filter(r=>r.card!==t);m.remember(`pass:${e}`,s)}function ya(e){return y.recall(`visit:${e}`)??{}}function no(e,t){y.remember(`visit:${e}`,t)}function vs({room:e,token:t,card:s,server:r}){kt({server:r,card:s}),oo(e,{token:t,card:s,server:r}),no(e,{card:s,seated:!0}),m.remember("last-room",e)}function ft(){let e=m.recall("last-room");return de(e).some(({token:t})=>t)?String(e):null}function wa(e){ft()===e&&m.remember("last-room",null)}function ks(e){y.remember("walk-in",e)}function va(e){let t=y.recall("walk-in");return t&&y.remember("walk-in",null),t===`/${e}`}var It=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,r){this.step=t,this.options=s,this.#t=s.link,this.#e=r,this.asker=new z({opened:()=>{this.#s()},failed:r.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){return this.asker.server!==null&&this.card===void 0||q(this.card)?!1:this.mine===null||this.mine.has_results||this.mine.has_clubs}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#n(t),this.offered!==null&&this.mine===null&&await this.#r(),!(this.offered===null||this.step!=="type")&&(this.offered.member?this.goTo("member"):this.isReplacing&&(this.mayHaveResults||ft()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var r,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&Ve(s.server,t.card),se(t),t.member&&Ke(t.card,t.member.name),(this.typed||t.member)&&St(t.card),this.#e.close(),(o=(r=this.options).onChange)==null||o.call(r,t))}turnDown(){this.offered=null,this.typed="",this.goTo("type")}forget(){var t,s;at(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),await this.#r(),this.#t!==void 0&&await this.#o(this.#t),this.#e.redraw()}async#r(){if(this.card!==void 0){let{replies:t,refusal:s}=await this.asker.ask({type:"show_card"},this.card);this.mine=t[0]??this.mine,this.problem=(s==null?void 0:s.message)??""}}async#o(t){await this.#n(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.member?this.step="member":this.offered.card===this.card&&this.take())}async#n(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:r}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(r==null?void 0:r.message)??"",this.#e.redraw()}};function _s(e){let t=e.base64?Uint8Array.from(atob(e.text),r=>r.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var xs=n.tr("My Mastermind card"),As=[n.tr("Keep it secret. Anyone who has it can play as you, and see or delete your results."),n.tr(`To use it, open the game's front page, choose "I have a card", and type it in.`),n.tr("That works even when the game has a new address.")];function he({card:e,qr:t}){let s=e.split("-").map(r=>a`<span>${r}</span> `);return a`
<div class="card-face">
<p class="code">${s}</p>
${ts(t,n.tr("QR code of your card"))}
</div>`}function Ss({card:e,link:t}){let s=[xs,"",e,"",...As,"",t??"",""].join(`
`);_s({name:`${n.trc("a file's name","mastermind-card")}.txt`,media_type:"text/plain",text:s})}function Cs(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let r=As.map(i=>a`<p>${i}</p>`);x(a`<h1>${xs}</h1>${he(e)}${r}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var io={mine:{title:n.tr("My card"),draw:lo},type:{title:n.tr("I have a card"),draw:mo},take:{title:n.tr("Use this card?"),draw:fo},member:{title:n.tr("Is this you?"),draw:go},forget:{title:n.tr("Not you?"),draw:$o}},ao=n.tr("This browser's card has results. Without a copy of it, nobody can get them back."),co=n.tr("This browser's card leads a club. Without a copy of it, you are locked out of that club."),pe=a`<p class="muted" role="status">${n.tr("Asking the server…")}</p>`;async function J(e,t={}){let s=new _,r=()=>{let{title:i,draw:c}=io[o.step],u=a`
<div class="sheet-body my-card">
${At(o.asker.connection)}
${c(o,s)}
</div>`;s.show(i,u)},o=new It(e,t,{redraw:r,close:()=>s.close()});r(),await s.closed,o.asker.connection.stop()}function lo(e,t){let s=a`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>${n.tr("I have a card")}</button>
<button @click=${()=>e.goTo("forget")}>${n.tr("Not me")}</button>
</div>`;return a`
<p>${n.tr("Your card tells the game who you are. It brings back your results and your seat, on any device.")}</p>
<p>
<strong>${n.tr("It is a secret, like a password.")}</strong>
${n.tr("Anyone who sees it can play as you, and see or delete your results.")}
</p>
${e.mine?ho(e,e.mine,t):uo(e)}
${e.options.inRoom?d:s}
${po()}`}function uo({asker:e,card:t,problem:s}){return s?a`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?a`<p class="muted">${n.tr("This browser has no card yet. You get one when you first play.")}</p>`:pe}function ho(e,t,s){let r=i=>()=>{St(t.card),i()},o=a`
${he(t)}
<p class="muted">${n.tr('Scan it with your other device, or type it there under "I have a card".')}</p>
<button @click=${r(()=>s.close())}>${n.tr("I have written it down")}</button>`;return a`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?n.tr("Hide my card"):n.tr("Show my card")}
</button>
${e.isShown?o:d}
<p>${n.tr("Keep a copy. This browser forgets your card when the game's address changes.")}</p>
<div class="choices">
<button @click=${r(()=>Cs(t,s.closed))}>${n.trc("a button","Print it")}</button>
<button @click=${r(()=>Ss(t))}>${n.tr("Save it as a file")}</button>
</div>`}function po(){let e=xt();return e.length===0?d:a`
<details>
<summary>${n.tr("Show old cards that this server does not know")}</summary>
<ul>${e.map(t=>a`<li class="address">${t}</li>`)}</ul>
</details>`}function mo(e){return a`
<form class="stack" method="dialog" @submit=${s=>{s.preventDefault();let r=new FormData(s.target);e.isChecking||e.tryTyped(String(r.get("card")))}}>
<label class="field">${n.tr("Your card")}
<input name="card" required autofocus autocomplete="off" autocorrect="off"
autocapitalize="characters" spellcheck="false" enterkeyhint="go"
placeholder="XXXX-XXXX-XXXX-XXXX" aria-describedby="card-help"
aria-invalid=${e.mistake!==""} .value=${e.typed}>
</label>
<p id="card-help" class="help">
${n.tr("Type it, or paste a link that has it, even an old link. Capitals and spaces do not matter.")}
${n.tr("Or scan it with this device's camera app.")}
</p>
${e.mistake?a`<p class="bad" role="alert">${e.mistake}</p>`:d}
<button class="primary" ?data-unready=${e.isChecking}>${n.tr("Use this card")}</button>
</form>`}function fo(e,t){if(e.offered===null)return pe;let s=a`
<p>${n.tr("This browser has another card already. It will forget that one, with its name and seats.")}</p>
${me(e)}`;return a`
<p>${n.tr("Only use a card that is your own. Whoever has it can see all that you play with it.")}</p>
${e.isReplacing?s:d}
<div class="choices">
<button @click=${()=>t.close()}>${n.tr("Cancel")}</button>
<button class="primary" @click=${()=>e.take()}>${n.tr("Yes, it is mine")}</button>
</div>`}function go(e){var s;let t=(s=e.offered)==null?void 0:s.member;return a`
<p class="member-name" translate="no" dir="auto">${t==null?void 0:t.name}</p>
<p class="member-club"><bdi>${t==null?void 0:t.club}</bdi></p>
${e.isReplacing?me(e):d}
<div class="choices">
<button @click=${()=>e.turnDown()}>${n.tr("No")}</button>
<button class="primary" autofocus @click=${()=>e.take()}>${n.tr("Yes")}</button>
</div>`}function $o(e,t){let{asker:s,card:r,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!r)&&s.connection.failures===0)return pe;let u=a`
<p class="bad strong" role="alert">
${n.tr("It will also forget a card for another server that had this address. That card may have results.")}
</p>`;return a`
<p>${n.tr("This browser will forget its card, name and seats, so that the next person starts afresh.")}</p>
${me(e)}
${s.server!==null&&qe(s.server)?u:d}
<div class="choices">
<button @click=${()=>t.close()}>${n.tr("Cancel")}</button>
<button class="danger" @click=${()=>e.forget()}>${n.tr("Forget the card")}</button>
</div>`}function me(e){return e.mayHaveResults?e.mine===null?a`
<p class="bad strong" role="alert">
${n.tr("This browser's card may have results. Without a copy of it, nobody can get them back.")}
</p>`:a`
<p class="bad strong" role="alert">
${e.mine.has_clubs?co:ao}
</p>
<button @click=${()=>e.goTo("mine")}>${n.tr("Save that card first")}</button>`:d}function Es(e){return a`<button @click=${()=>{at(),e(),J("type",{onChange:e})}}>${n.tr("Next pupil")}</button>`}function Ts(){let e=_t();return e?a`<p class="bad" role="alert">${e}</p>`:d}function fe(e){return e.clubs.length>0||!_t()?e.clubs.map(t=>bo(e,t)):a`
<div class="card my-club">
${Ts()}
<button @click=${()=>e.showCard("type")}>${n.tr("Type a new card")}</button>
</div>`}function bo(e,{club:t,title:s,member:r,rooms:o,due:i}){let c=a`
<div>
<h2>${rs(n.tr("Hello, {name}"),r)}</h2>
${Es(()=>e.app.route())}
</div>`;return a`
<div class="card my-club">
${r?c:d}
${o.map(u=>Rs(u,"primary"))}
${i.map(u=>Rs(u,""))}
<a class="button" href="/club/${t}">
<span>${L(n.tr("Go to {club}"),{club:a`<bdi>${s}</bdi>`})}</span>
</a>
</div>`}function Rs({label:e,path:t,note:s},r){return a`
<a class="button ${r}" href=${t} data-subject=${t} @click=${()=>ks(t)}>
<bdi>${e}</bdi> <small>${s}</small>
</a>`}var yo=2e3,wo=3e3,Ns=n.tr("Welcome back! Your card worked. You can carry on where you left off."),Ls="Player",vo=["bad_name","too_long"],Pt=class{rooms=null;clubs=[];problem="";opening=null;hasResults=!!m.recall("has-results");welcome=y.recall("welcome")?Ns:"";newGame=null;#t=!1;#e=null;#s=null;#r=!1;#o;#n;constructor(t){this.app=t,this.connection=new K({opened:()=>this.#d(),received:s=>this.#p(s),failed:()=>t.redraw()}),this.connection.start(),this.#o=setInterval(()=>this.#h(),yo),this.#n=setInterval(()=>this.#m(),wo),addEventListener("storage",this.#l),document.title="Mastermind",this.welcome&&y.remember("welcome",null),location.search==="?play"&&(history.replaceState(null,"","/"),this.playComputer())}close(){var t;this.#t=!0,(t=this.newGame)==null||t.close(),this.connection.stop(),clearInterval(this.#o),clearInterval(this.#n),removeEventListener("storage",this.#l)}get card(){return O(this.connection.server)}async showNewGame(t){let{NewGameSheet:s}=await this.app.part("new-game");this.#t||(this.problem="",this.newGame??=new s(this),this.newGame.show(t))}async showCard(t){await J(t,{onChange:s=>this.#i(s)}),this.app.redraw()}#i(t){t&&!t.member&&y.remember("welcome",!0),scrollTo(0,0),this.app.route(),this.app.announce(t?Ns:n.tr("The card is forgotten."))}playComputer({role:t="breaker",rules:s,settings:r}={},o=void 0){let i=m.recall("name")||Ls,c=o?[{type:"add_computer",level:o}]:[],u={name:i,role:t,rules:s,settings:{...r,solo:!0}};this.open(u,...c,{type:"start"})}open(t,...s){this.opening=[{type:"create",...t,features:Ze},...s],this.problem="",this.app.redraw(),this.connection.isOpen&&this.#a()}giveUp(){this.connection.isOpen||(this.opening=null),this.problem="",this.app.redraw()}async#a(){if(this.opening===null)return;let{name:t,settings:s}=this.opening[0];for(let r of this.opening){let o=await this.#c(r);if(s.solo&&vo.includes((o==null?void 0:o.code)??"")&&(o=await this.#c({...r,name:Ls})),o){this.problem=o.message;break}}this.opening=null,this.#e&&!s.solo&&!s.local&&m.remember("name",t),this.#e?(scrollTo(0,0),this.app.go(`/${this.#e}`)):this.app.redraw()}#c(t){let{connection:s}=this;return t.type==="create"?ze(s,t):s.request(t)}#d(){this.rooms!==null&&this.app.reloadIfStale(),this.card===void 0?this.hasResults=!1:this.#u("show_card"),P(()=>this.app.redraw()),this.#h(),this.#a()}#h(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}#l=()=>{this.#s&&this.#s.card!==this.card&&(this.#s=null,this.clubs=[],P(()=>this.app.redraw()))};#m(){var t;this.#l(),(t=this.#s)!=null&&t.has_clubs?this.#u("list_clubs"):this.#s===null&&q(this.card)&&this.#u("show_card")}async#u(t){let{card:s,connection:r}=this,o=t==="list_clubs"&&document.visibilityState!=="visible";if(this.#r||this.opening!==null||o)return;this.#r=!0;let i=await r.request({type:t,card:s});this.#r=!1,(i==null?void 0:i.code)==="bad_card"&&s===this.card&&q(s)?(it(r.server,i),this.#l(),P(()=>this.app.redraw())):i===null&&t==="show_card"&&this.#s!==null&&this.#m()}#p(t){t.type==="rooms"?(this.rooms=t.rooms,P(()=>this.app.redraw())):t.type==="seated"?(this.#e=t.room,vs(t)):t.type==="clubs"&&this.#s!==null?(this.clubs=t.clubs,P(()=>this.app.redraw())):t.type==="card"&&t.card===this.card&&(this.#s=t,this.hasResults=t.has_results,m.remember("has-results",t.has_results),P(()=>this.app.redraw()))}};var ko={classic:n.trc("a rule set","classic"),grid:n.trc("a rule set","grid"),digits:n.trc("a rule set","digits"),bagels:n.trc("a rule set","bagels"),bulls:n.trc("a rule set","bulls"),super:n.trc("a rule set","super"),junior:n.trc("a rule set","junior")};function Os(e){let t=[ko[e.rules.preset]??e.rules.preset,n.trn("{count} player","{count} players",e.players),e.playing?n.trc("of a room","playing"):n.trc("of a room","waiting")];return e.open||t.push(n.tr("no free seats")),e.password&&t.push(n.tr("password")),e.members_only&&t.push(n.tr("members only")),t.join(" · ")}var _o=" *[A-Za-z0-9]{1,12} *",Ms=4;function Ps(e){let t=s=>{s.preventDefault();let r=new FormData(s.target).get("code");e.app.go(`/${String(r).trim().toUpperCase()}`)};return a`
<section class="card friends" aria-labelledby="friends-title">
<h2 id="friends-title">${n.tr("With friends")}</h2>
<form class="code-box" @submit=${t}>
<label class="field">${n.tr("Room code")}
<input name="code" required pattern=${_o} autocomplete="off"
title=${n.tr("The letters on the host's screen")}
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>${n.trc("a button","Join")}</button>
</form>
<div class="pair">
<button aria-haspopup="dialog" @click=${()=>e.showNewGame("room")}>${n.tr("Open a room")}</button>
<a class="button" href="/challenge">${n.tr("Send a challenge")}</a>
</div>
${xo(e.rooms)}
</section>`}function xo(e){if(e===null)return a`<p class="help">${n.tr("Looking for open rooms…")}</p>`;let t=n.tr("To join a class, use its room code or its QR code.");if(e.length===0)return a`<p class="help">${n.tr("No room is listed yet.")} ${t}</p>`;let s=e.slice(Ms),r=a`<details><summary>${n.tr("More rooms")}</summary>${Is(s)}</details>`;return a`
<h3>${n.tr("Open rooms")}</h3>
${Is(e.slice(0,Ms))}
${s.length>0?r:d}
<p class="help">${t}</p>`}function Is(e){let t=e.map(s=>a`
<li>
<a href="/${s.room}" data-subject=${s.room}>
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${Os(s)}</small>
</a>
</li>`);return a`<ul class="room-list">${t}</ul>`}var Bs=n.tr("Colors and shapes"),Ao={R:n.trc("a color, in a list","red"),Y:n.trc("a color, in a list","yellow"),B:n.trc("a color, in a list","blue"),G:n.trc("a color, in a list","green"),P:n.trc("a color, in a list","purple"),W:n.trc("a color, in a list","white"),O:n.trc("a color, in a list","orange"),C:n.trc("a color, in a list","cyan"),M:n.trc("a color, in a list","magenta"),L:n.trc("a color, in a list","lime"),T:n.trc("a color, in a list","teal"),K:n.trc("a color, in a list","black")},Hs={symbols:Object.entries(Ao).map(([e,t])=>({symbol:e,name:t}))};function Us(){return a`<button @click=${So}>${Bs}</button>`}async function So(){let e=new _,t="",s=()=>e.show(Bs,Co(r,t)),r=async i=>{j({...w(),...i,isUnsent:!0}),s(),t=await us(),s()},o=new F;o.add(window,"storage",s),s(),await e.closed,o.removeAll()}function Co(e,t){let s=(c,u)=>a`
<label class="switch">
<input type="checkbox" .checked=${w()[c]} @change=${()=>e({[c]:!w()[c]})}>
${u}
</label>`,r=Hs.symbols.map(({symbol:c,name:u})=>a`
<li><span class="pegs" aria-hidden="true">${v(Hs,c)}</span>${u}</li>`),o=n.tr("Only this browser has your choice."),i=a`<p class="bad" role="alert">${o} ${t}</p>`;return a`
<div class="sheet-body">
<p>${n.tr("Do some pegs look alike? Try one of these, or both.")}</p>
<div>
${s("colorblind",n.tr("Colors for color blindness"))}
${s("shapes",n.tr("A shape on each peg"))}
</div>
<ul class="peg-samples">${r}</ul>
${t?i:d}
<p class="help">${n.tr("Only you see this. Your card brings it to your other devices.")}</p>
</div>`}var Ht={pegs:4,symbols:ds},Fs="RYBG",Eo=[{text:n.tr("A black mark means right color, right place. Here that is the red peg."),guess:{code:"RPPP",exact:1,partial:0}},{text:n.tr("A white mark means right color, wrong place. Here that is the green peg."),guess:{code:"GPPP",exact:0,partial:1}},{text:n.tr("A clue never says which pegs it means. Compare your rows to work it out."),guess:{code:"RBYP",exact:1,partial:2}},{text:n.tr("All black: you win! Try to get there in few guesses."),guess:{code:Fs,exact:4,partial:0}}];function To(e){let t=new _,s=()=>{t.close(),e==null||e()},r=a`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${hs(Ht)}>
<section>
<p>${n.tr("Find the hidden code. Each guess earns a clue. Say the code is:")}</p>
<div class="picture code">${k(Ht,[...Fs])}</div>
</section>
${Eo.map(Ro)}
${e?a`<button @click=${s}>${n.tr("This game's rules")}</button>`:d}
</div>`;t.show(n.tr("How to play"),r)}function Ro({text:e,guess:{code:t,exact:s,partial:r}}){let o=n.trn("{count} black","{count} black",s),i=n.trn("{count} white","{count} white",r);return a`
<section>
<div class="picture">
${k(Ht,[...t])}
${E(Ht,{exact:s,partial:r})}
<span>${o}, ${i}</span>
</div>
<p>${e}</p>
</section>`}function Gs(){return a`<button @click=${()=>To()}>${n.tr("How to play")}</button>`}function js(e){let t=[Bt(n.tr("Choose the game"),()=>e.showNewGame("solo")),Bt(n.tr("Pass and play"),()=>e.showNewGame("local")),H(n.tr("Puzzles"),"/puzzle"),H(n.tr("Training"),"/train"),H(n.tr("Let the computer guess your code"),"/maker"),H(n.tr("Help at a real board"),"/assist"),H(n.tr("Run a club or class"),"/club")],s=[H(n.tr("Your matches"),"/my/matches"),Bt(n.tr("My card"),()=>e.showCard("mine"))],r=[Gs(),Us(),H(n.tr("Statistics"),"/stats"),...Y()?[Bt(n.tr("I have a card"),()=>e.showCard("type"))]:[],...e.card===void 0?[]:s];return a`
<nav aria-label=${n.tr("Everything else")}>
${Ds(n.tr("More to play"),t)}
${Ds(n.tr("For you"),r)}
</nav>`}function Ds(e,t){return a`<div><h2>${e}</h2><ul>${t.map(s=>a`<li>${s}</li>`)}</ul></div>`}function H(e,t){return a`<a class="button" href=${t}>${e}</a>`}function Bt(e,t){return a`<button aria-haspopup="dialog" @click=${t}>${e}</button>`}var No="M6.5 4v12l10-6z",Lo="M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11",Oo="M3 4.5h14V17H3zM3 9h14M7 2v4M13 2v4";function Ws(e){let t=new Pt(e),s=!1;return{draw:()=>Mo(t),settle:()=>{var o,i;(o=t.newGame)==null||o.redraw(),s||(s=!0,(i=document.querySelector("h1"))==null||i.focus({preventScroll:!0}))},close:()=>t.close()}}function Mo(e){var l;let{card:t,hasResults:s}=e,r=e.clubs.some(({member:h})=>!h),o=t&&(s||r),i=ft(),c=e.clubs.some(({rooms:h})=>h.some(({path:p})=>p===`/${i}`)),u=a`
<a class="button way-back" href="/${i}">${n.tr("Back to your game in {room}",{room:i??""})}</a>`;return a`
<div class="home">
<header>
<h1 tabindex="-1">${ss()}</h1>
<p class="muted greeting">${n.tr("Can you break the secret code?")}</p>
${e.welcome?a`<p class="card good strong">${e.welcome}</p>`:d}
${Y()?fe(e):[fe(e),Io(e)]}
${i&&!c?u:d}
${o?Qe(t,()=>e.showCard("mine"),{isLeader:r}):d}
${(l=e.newGame)!=null&&l.isShown?d:Po(e)}
</header>
${es()}
<main>
<div class="doors">${Ho(e)}</div>
${Ps(e)}
</main>
${js(e)}
</div>`}function Io(e){return a`
<button class="small sign-in" aria-haspopup="dialog" @click=${()=>e.showCard("type")}>
${n.tr("I have a card")}
</button>`}function Po({connection:e,problem:t}){return[At(e),t?a`<p class="bad" role="alert">${t}</p>`:d]}function Ho(e){let t=a`
<button aria-describedby="about-play" ?disabled=${e.opening!==null}
@click=${()=>e.playComputer()}>
${ge("#7fe0a0",$e(No))} ${n.tr("Play the computer")}
<small id="about-play" aria-hidden="true">${n.tr("Find its secret code.")}</small>
</button>`,s=a`
<a class="button" href="/learn" aria-describedby="about-learn">
${ge("#ffd12e",$e(Lo))} ${n.tr("Learn")}
<small id="about-learn" aria-hidden="true">
${e.hasResults?n.tr("Short lessons, one idea at a time."):n.tr("New here? Start with a lesson.")}
</small>
</a>`,r=a`
<a class="button" href="/daily" aria-describedby="about-daily">
${ge("#a3c8ff",$e(Oo))} ${n.tr("Today's code")}
<small id="about-daily" aria-hidden="true">${n.tr("One a day, the same for everyone.")}</small>
</a>`;return e.hasResults?[t,s,r]:[s,t,r]}function ge(e,t){return a`<span class="badge" aria-hidden="true" .style=${`--color: ${e}`}>${t}</span>`}function $e(e){return a`<svg class="icon" viewBox="0 0 20 20"><path d=${e} /></svg>`}async function Qc({label:e,warning:t}){let s=new _,r=!1,o=()=>{r=!0,s.close()},i=a`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>${n.tr("Cancel")}</button>
<button class="danger" @click=${o}>${e}</button>
</div>
</div>`;return s.show(n.tr("Are you sure?"),i),await s.closed,r}var Ys=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:n.trn("Fill the {count} place first.","Fill all {count} places first.",this.pegs.length),tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,i;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((i=this.hint)==null?void 0:i.position)!==qs(t)&&(this.hint=null);let r=t.question.command;this.sent&&((r==null?void 0:r.type)!==this.sent.type||r.turn!==this.sent.turn)&&(!Bo(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(r==null?void 0:r.type)==="set_code"?this.isSecret=!0:this.isSecret&&(r==null?void 0:r.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let r=((o=be(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:r,position:qs(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((r,o)=>r!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function Bo(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let i=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:c})=>c))??[]];return s.local||i.some(c=>(c==null?void 0:c.pegs)===e.code)}let r=be(t);return((o=r==null?void 0:r.rows[Number(e.turn)-1-r.rows_left_out])==null?void 0:o.code)===e.code}function be(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function qs({round:e}){let t=be(e),s=t==null?void 0:t.rows.map(({code:r})=>r);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,s,S])}function al(e,t,s,r){let{held:o}=e.draft,i=[...s].map((c,u)=>a`
<button class="swatch" aria-label="${n.tr("Place {number}",{number:u+1})}, ${V(t,c)}"
aria-pressed=${o.includes(u)}
@click=${()=>e.edit(l=>l.toggleHeld(u,c))}>
${v(t,c,{held:o.includes(u)})}
</button>`);return Ks(n.tr("Choose the pegs of the last guess that stay for the next."),i,r)}function cl(e,t,s){let{crossed:r}=e.draft,o=t.symbols.map(({symbol:i,name:c})=>a`
<button class="swatch" aria-label=${c||i}
aria-pressed=${r.includes(i)} ?data-crossed=${r.includes(i)}
@click=${()=>e.edit(u=>u.toggleCrossed(i))}>
${v(t,i)}
</button>`);return Ks(n.tr("This is a note to yourself. You can still play them."),o,s)}function Ks(e,t,s){return a`
<p class="muted">${e}</p>
<div class="marks">${t}</div>
<button class="primary" @click=${s}>${n.trc("a button","Done")}</button>`}function hl(e){return a`
<button aria-label=${n.tr("Menu")} aria-haspopup="dialog" @click=${e}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>`}var zs=/(^|[\s(¿¡])([A-Z_]{2,})([.,:;!?)]*)(?=\s(?!»)|$)/g;function ye(e,t){let s=[],r=0;for(let{0:o,1:i,2:c,3:u,index:l}of t.matchAll(zs))Vs(e,c)&&(s.push(t.slice(r,l)+i),s.push(a`<span class="said-code">${k(e,[...c])}${u}</span>`),r=l+o.length);return[...s,t.slice(r)]}function $l(e,t){return t.replace(zs,(s,r,o,i)=>Vs(e,o)?r+ue(e,[...o])+i:s)}function Vs(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Ue(t)}var Xs=15;function xl(e,t,s){if(typeof t=="string")return a`<p>${ye(e,t.trim())}</p>`;switch(t.type){case"pegs":return we(e,t);case"narrowing":return Uo(e,t);case"split":return Fo(e,t);case"try_again":return a`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
<span aria-hidden="true">${n.tr("Try it again")}</span>
<span class="unseen">${n.tr("Try it again: guess {number}",{number:t.turn})}</span>
</button>`;case"remark":return a`<p class=${t.tone}>${ye(e,t.text.trim())}</p>`;case"chart":return d}}function we(e,{label:t,code:s,clue:r}){let o=(r==null?void 0:r.places)??"",i=a`<span class=${o?"unseen":""}>${(r==null?void 0:r.spoken)||(r==null?void 0:r.text)}</span>`;return a`
<div class="peg-line">
<span class="label">${t}</span>
${k(e,[...s],(c,u)=>v(e,c,{mark:o[u]}))}
${r&&!o?E(e,r):d}
${r?i:d}
</div>`}function Uo(e,{row:t,before:s,after:r,text:o}){return a`
${we(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${r}`}></span>
<span>${n.tr("Codes left: {change}",{change:o})}</span>
</div>`}function Fo(e,{row:t,groups:s,largest:r,text:o}){let i=s.map(l=>a`<span .style=${`--share: ${l/r}`}></span>`),c=s.slice(0,Xs).join(", "),u=s.length>Xs?n.tr("Codes in each group: {sizes}, and more",{sizes:c}):n.tr("Codes in each group: {sizes}",{sizes:c});return a`
<div class="split">
${we(e,t)}
<span class="groups" role="img" aria-label=${u}>${i}</span>
<span>${o}</span>
</div>`}function Al(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var Go={activity:()=>import("./screens-CBRDFN6K.js"),"activity-forms":()=>import("./forms-2R6YQQ6Z.js"),"big-screen":()=>import("./screen-RGLWGQOH.js"),challenge:()=>import("./screen-5DPBTSMG.js"),club:()=>import("./part-FOOKGZHF.js"),"club-forms":()=>import("./part-KQJXHXFV.js"),"new-challenge":()=>import("./make-W2EG4YSY.js"),"new-game":()=>import("./sheet-FCKPNYP6.js"),results:()=>import("./screen-XMCLVYIF.js"),room:()=>import("./screen-E4YAW6CD.js"),stats:()=>import("./screen-TSQDGLIK.js")},Do=/^#card=/i,jo=["learn","puzzle","train","daily","assist","maker"],Js=document.getElementById("app"),Wo=document.getElementById("announcer"),Zs=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#r;constructor(t){this.#r=t}part(t){let s=this.#s.get(t)??this.#r(t==="room"?"":t,Go[t]());return this.#s.set(t,s),s}async route(){var r,o;let t=location.pathname;this.shownPath=t,(r=this.activity)==null||r.close(),(o=this.#t)==null||o.close(),this.#t=null,x(null,Js),this.announce(""),Do.test(location.hash)&&await Yo();let s=await qo(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),scrollTo(0,0),this.route()}giveWayTo(t){history.replaceState(null,"",t),scrollTo(0,0),this.route()}async play(t,s){let r=this.#t,{ActivitySheet:o}=await this.part("activity");return r!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,r===this.#t)}redraw(){var t,s,r;this.#t&&(x(this.#t.draw(),Js),ve(),(s=(t=this.#t).settle)==null||s.call(t),(r=this.activity)==null||r.redraw())}announce(t){x(t,Wo)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),r=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&r&&location.reload()}catch{}}};function Yo(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),J("take",{link:e})}async function qo(e,t){let[s,...r]=t.split("/").filter(l=>l!==""),[o,i]=r,c=s==="my"&&o!==void 0;if(document.documentElement.classList.toggle("showing-results",c),s===void 0)return()=>Ws(e);if(c){let{openResults:l}=await e.part("results");return()=>l(e,o,i)}if(s.toLowerCase()==="stats"){let{openStats:l}=await e.part("stats");return()=>l(e,o)}if(jo.includes(s.toLowerCase())){let{openActivity:l,SCREENS:h}=await e.part("activity");return()=>l(e,h[s.toLowerCase()])}if(s.toLowerCase()==="challenge"){let{openNewChallenge:l}=await e.part("new-challenge");return()=>l(e)}if(s.toLowerCase()==="c"&&i!==void 0){let{openActivity:l,taskPlan:h}=await e.part("activity");return()=>l(e,h(o,Number(i)))}if(s.toLowerCase()==="c"){let{openChallenge:l}=await e.part("challenge");return()=>l(e,o??"")}if(s.toLowerCase()==="club"&&i==="play"){let{openActivity:l,homeworkPlan:h}=await e.part("activity"),[p,,f="",g="1"]=r;return()=>l(e,h(p,f,Number(g)))}if(s.toLowerCase()==="club"&&(o===void 0||$t.test(location.hash))){let{openForNewLeader:l}=await e.part("club-forms");return()=>l(e,o)}if(s.toLowerCase()==="club"){let{openClubPage:l}=await e.part("club");return()=>l(e,o,r.slice(1).join("/"))}if((o==null?void 0:o.toLowerCase())==="watch"){let{openBigScreen:l}=await e.part("big-screen");return()=>l(e,s.toUpperCase())}let{openRoom:u}=await e.part("room");return()=>u(e,s.toUpperCase())}export{$t as a,Ko as b,zo as c,ve as d,a as e,Jo as f,d as g,x as h,sr as i,Me as j,tn as k,n as l,L as m,_ as n,F as o,m as p,y as q,hr as r,S as s,pr as t,ee as u,O as v,kt as w,q as x,it as y,Ze as z,M as A,K as B,Sr as C,Fn as D,At as E,de as F,oo as G,ba as H,ya as I,no as J,vs as K,wa as L,ks as M,va as N,z as O,Cr as P,Qe as Q,_s as R,ts as S,he as T,J as U,es as V,ss as W,Es as X,Ts as Y,si as Z,Rr as _,ri as $,Nr as aa,oi as ba,ni as ca,rs as da,P as ea,ai as fa,Os as ga,us as ha,Nt as ia,dt as ja,v as ka,V as la,k as ma,ue as na,vi as oa,hs as pa,So as qa,ht as ra,E as sa,Ci as ta,Ei as ua,Ti as va,ms as wa,To as xa,Gs as ya,Ni as za,Pi as Aa,fs as Ba,gs as Ca,Di as Da,jr as Ea,ji as Fa,Wr as Ga,Wi as Ha,Yr as Ia,$s as Ja,Yi as Ka,qi as La,Zi as Ma,Qi as Na,ta as Oa,Qc as Pa,Ys as Qa,al as Ra,cl as Sa,hl as Ta,ye as Ua,$l as Va,xl as Wa,Al as Xa,ra as Ya,oa as Za,la as _a,ha as $a,pa as ab,so as bb,ma as cb,Do as db,Zs as eb};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
