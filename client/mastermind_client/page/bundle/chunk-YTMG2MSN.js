var $t=/^#key=/i;function jo(){let{hash:e}=location;return $t.test(e)?(history.replaceState(null,"",location.pathname+location.search),e.replace($t,"")):""}function Wo(){let e={json:"",key:""};return t=>{let s=JSON.stringify(t);return s!==e.json&&(e={json:s,key:crypto.getRandomValues(new Uint32Array(3)).join("-")}),e.key}}function xe(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,r)=>{s.style.setProperty("--box-width",`${Math.floor(t[r].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[r].height)}px`)})}var Vt=globalThis,Ae=e=>e,bt=Vt.trustedTypes,Se=bt?bt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Le="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,Oe="?"+A,Zs=`<${Oe}>`,R=document,Q=()=>R.createComment(""),tt=e=>e===null||typeof e!="object"&&typeof e!="function",Xt=Array.isArray,Qs=e=>Xt(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Ft=`[ 	
\f\r]`,Z=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ce=/-->/g,Ee=/>/g,E=RegExp(`>|${Ft}(?:([^\\s"'>=/]+)(${Ft}*=${Ft}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Te=/'/g,Re=/"/g,Me=/^(?:script|style|textarea|title)$/i,Jt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),a=Jt(1),Ko=Jt(2),zo=Jt(3),et=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ne=new WeakMap,T=R.createTreeWalker(R,129);function Ie(e,t){if(!Xt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Se!==void 0?Se.createHTML(t):t}var tr=(e,t)=>{let s=e.length-1,r=[],o,i=t===2?"<svg>":t===3?"<math>":"",c=Z;for(let d=0;d<s;d++){let l=e[d],h,m,f=-1,g=0;for(;g<l.length&&(c.lastIndex=g,m=c.exec(l),m!==null);)g=c.lastIndex,c===Z?m[1]==="!--"?c=Ce:m[1]!==void 0?c=Ee:m[2]!==void 0?(Me.test(m[2])&&(o=RegExp("</"+m[2],"g")),c=E):m[3]!==void 0&&(c=E):c===E?m[0]===">"?(c=o??Z,f=-1):m[1]===void 0?f=-2:(f=c.lastIndex-m[2].length,h=m[1],c=m[3]===void 0?E:m[3]==='"'?Re:Te):c===Re||c===Te?c=E:c===Ce||c===Ee?c=Z:(c=E,o=void 0);let $=c===E&&e[d+1].startsWith("/>")?" ":"";i+=c===Z?l+Zs:f>=0?(r.push(h),l.slice(0,f)+Le+l.slice(f)+A+$):l+A+(f===-2?d:$)}return[Ie(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},st=class e{constructor({strings:t,_$litType$:s},r){let o;this.parts=[];let i=0,c=0,d=t.length-1,l=this.parts,[h,m]=tr(t,s);if(this.el=e.createElement(h,r),T.currentNode=this.el.content,s===2||s===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(o=T.nextNode())!==null&&l.length<d;){if(o.nodeType===1){if(o.hasAttributes())for(let f of o.getAttributeNames())if(f.endsWith(Le)){let g=m[c++],$=o.getAttribute(f).split(A),b=/([.?@])?(.*)/.exec(g);l.push({type:1,index:i,name:b[2],strings:$,ctor:b[1]==="."?Yt:b[1]==="?"?qt:b[1]==="@"?Kt:B}),o.removeAttribute(f)}else f.startsWith(A)&&(l.push({type:6,index:i}),o.removeAttribute(f));if(Me.test(o.tagName)){let f=o.textContent.split(A),g=f.length-1;if(g>0){o.textContent=bt?bt.emptyScript:"";for(let $=0;$<g;$++)o.append(f[$],Q()),T.nextNode(),l.push({type:2,index:++i});o.append(f[g],Q())}}}else if(o.nodeType===8)if(o.data===Oe)l.push({type:2,index:i});else{let f=-1;for(;(f=o.data.indexOf(A,f+1))!==-1;)l.push({type:7,index:i}),f+=A.length-1}i++}}static createElement(t,s){let r=R.createElement("template");return r.innerHTML=t,r}};function H(e,t,s=e,r){var c,d;if(t===et)return t;let o=r!==void 0?(c=s._$Co)==null?void 0:c[r]:s._$Cl,i=tt(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((d=o==null?void 0:o._$AO)==null||d.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,r)),r!==void 0?(s._$Co??=[])[r]=o:s._$Cl=o),o!==void 0&&(t=H(e,o._$AS(e,t.values),o,r)),t}var Wt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:r}=this._$AD,o=((t==null?void 0:t.creationScope)??R).importNode(s,!0);T.currentNode=o;let i=T.nextNode(),c=0,d=0,l=r[0];for(;l!==void 0;){if(c===l.index){let h;l.type===2?h=new rt(i,i.nextSibling,this,t):l.type===1?h=new l.ctor(i,l.name,l.strings,this,t):l.type===6&&(h=new zt(i,this,t)),this._$AV.push(h),l=r[++d]}c!==(l==null?void 0:l.index)&&(i=T.nextNode(),c++)}return T.currentNode=R,o}p(t){let s=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,s),s+=r.strings.length-2):r._$AI(t[s])),s++}},rt=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,r,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=r,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),tt(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==et&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Qs(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&tt(this._$AH)?this._$AA.nextSibling.data=t:this.T(R.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=st.createElement(Ie(r.h,r.h[0]),this.options)),r);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let c=new Wt(o,this),d=c.u(this.options);c.p(s),this.T(d),this._$AH=c}}_$AC(t){let s=Ne.get(t.strings);return s===void 0&&Ne.set(t.strings,s=new st(t)),s}k(t){Xt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,r,o=0;for(let i of t)o===s.length?s.push(r=new e(this.O(Q()),this.O(Q()),this,this.options)):r=s[o],r._$AI(i),o++;o<s.length&&(this._$AR(r&&r._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var r;for((r=this._$AP)==null?void 0:r.call(this,!1,!0,s);t!==this._$AB;){let o=Ae(t).nextSibling;Ae(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,r,o,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=u}_$AI(t,s=this,r,o){let i=this.strings,c=!1;if(i===void 0)t=H(this,t,s,0),c=!tt(t)||t!==this._$AH&&t!==et,c&&(this._$AH=t);else{let d=t,l,h;for(t=i[0],l=0;l<i.length-1;l++)h=H(this,d[r+l],s,l),h===et&&(h=this._$AH[l]),c||=!tt(h)||h!==this._$AH[l],h===u?t=u:t!==u&&(t+=(h??"")+i[l+1]),this._$AH[l]=h}c&&!o&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Yt=class extends B{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},qt=class extends B{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},Kt=class extends B{constructor(t,s,r,o,i){super(t,s,r,o,i),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??u)===et)return;let r=this._$AH,o=t===u&&r!==u||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,i=t!==u&&(r===u||o);o&&this.element.removeEventListener(this.name,this,r),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},zt=class{constructor(t,s,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}};var jt=Vt.litHtmlPolyfillSupport;jt==null||jt(st,rt),(Vt.litHtmlVersions??=[]).push("3.3.3");var yt=(e,t,s)=>{let r=(s==null?void 0:s.renderBefore)??t,o=r._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;r._$litPart$=o=new rt(t.insertBefore(Q(),i),i,void 0,s??{})}return o._$AI(e),o};var Zt="sheet";function er(){history.state!==Zt&&history.pushState(Zt,"")}function Pe(e){er(),e.showModal()}function Xo(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Zt&&history.back(),!1)}var sr=/\{(\w+)(?::\w+)?\}/,n={tr(e,t={}){return N(e,t).join("")},trc(e,t,s={}){return N(t,s).join("")},trn(e,t,s,r){return n.choose(o=>o===1?e:t,s,r)},choose(e,t,s){return N(e(t),{count:t,...s}).join("")}};function N(e,t){return e.split(sr).map((s,r)=>r%2?t[s.toLowerCase()]??`{${s}}`:s)}var wt="[֐-ࣿיִ-﷿ﹰ-ﻼ𐠀-𐿿𞠀-𞿿]",He=new RegExp(wt,"u"),rr=`${wt}+(?:[ ‌‍]${wt}+)*`,or="⁨$&⁩",nr=["view","page","remark","error","kept_list","kept_match","league","challenge","challenges","club"],ir=["command","then","fields","new_room"],Qt=new Set,ar=/^(\w*name|speaker|owner|members|room)$/,Be=new Set;function Ue(e){let t=JSON.parse(e);if(Fe(t),He.test(e)&&nr.includes(t.type)){let s=[...Qt].filter(r=>He.test(r)).sort((r,o)=>o.length-r.length).map(r=>`${cr(r)}(?! ?${wt})`);je(t,new RegExp([...s,rr].join("|"),"gu"))}return t}function De(e){return Qt.has(e.replace(/[\u2068\u2069]/g,""))}function Ge(e){return Be.has(e)}function Fe(e){var t;for(let[s,r]of Object.entries(e))ar.test(s)&&((t=String(r).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Be.add(o))),We(e,s)&&typeof r=="string"?Qt.add(r):r&&typeof r=="object"&&Fe(r)}function je(e,t){for(let[s,r]of Object.entries(e)){let o=s==="text"&&"speaker"in e;ir.includes(s)||o||We(e,s)||(typeof r=="string"?e[s]=r.replace(t,or):r&&typeof r=="object"&&je(r,t))}}function We(e,t){return t==="name"&&"seat"in e}function cr(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var Ye=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",vt=new WeakSet,te=new WeakMap,ot=new MutationObserver(qe);function x(e,t){ot.observe(t,{subtree:!0,childList:!0,characterData:!0}),qe(ot.takeRecords()),yt(e,t);let s=ot.takeRecords().map(({target:r})=>r instanceof Text?r.parentNode:r);new Set(s).forEach(Ke),ot.takeRecords(),lr(t)}function lr(e){for(let t of e.querySelectorAll(Ye))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(Ye)&&!De(t.textContent??"");t.translate!==s&&(t.translate=s)}}function qe(e){let t=new Map;for(let{target:s,previousSibling:r,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let c=t.get(s)??[...s.childNodes],d=r?c.indexOf(r)+1:0;c.splice(d,o.length,...i),t.set(s,c)}t.forEach((s,r)=>dr(r,s)),ot.takeRecords()}function dr(e,t){for(let r of e.childNodes)t.includes(r)||vt.add(r);let s=e.firstChild;for(let r of t.filter(o=>!vt.has(o)))r instanceof Text&&r.parentNode===null?(te.set(r,r.data||(te.get(r)??"")),r.data="",e.insertBefore(r,s)):r.parentNode===e&&(s=r.nextSibling);t.some(r=>vt.has(r)&&r.parentNode!==e)&&Ke(e)}function Ke(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])vt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=te.get(t)??"")}var _=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(r=>s.addEventListener("close",r)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",r=>{r.target===s&&this.close()}),document.body.append(s),Pe(s)}show(t,s){let r=a`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>${n.trc("a button","Close")}</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),x(r,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var U=class{#t=[];add(t,s,r,o){t.addEventListener(s,r,o),this.#t.push(()=>t.removeEventListener(s,r,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};var ee="mastermind:",kt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(ee+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(ee+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(r=>r.startsWith(ee)))t.removeItem(s)}catch{}}},p=new kt(()=>localStorage),y=new kt(()=>sessionStorage);var ur="languagechosen",D=document.documentElement.lang;function G(){return p.recall("language")}function F(e){p.remember("language",e),dispatchEvent(new Event(ur))}function w(){return p.recall("peg-style")??{colorblind:!1,shapes:!1}}function j(e){p.remember("peg-style",e),hr()}function hr(){let{colorblind:e,shapes:t}=w();document.documentElement.toggleAttribute("data-colorblind",e),document.documentElement.toggleAttribute("data-shapes",t)}var se="wrong_server_password",pr=[se,"server_password_required","too_many_attempts","link_lost","too_long"],S=null;async function nt(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let r=`password:${e.server}`,o=async d=>{let l=await e.request({...t,server_password:d});return(l==null?void 0:l.code)===se?p.remember(r,null):re(l)||p.remember(r,d),l},i=p.recall(r),c=i?await o(i):s;return c===s||(c==null?void 0:c.code)===se?mr(s,o):c}function re(e){return pr.includes((e==null?void 0:e.code)??"")}function mr(e,t){return new Promise(s=>{S===null&&fr(e),S={send:t,settle:s}})}async function fr(e){let t=new _,s=Promise.resolve(e),r=!1;async function o(d){if(d.preventDefault(),r||S===null)return;let l=d.target.querySelector("input");r=!0,i(""),s=S.send(l.value);let h=await s;r=!1,h&&re(h)?(i(h.message),l.focus(),l.select()):t.close()}function i(d){let l=a`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">${n.tr("Server's password")}
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${d?a`<p class="bad" role="alert">${d}</p>`:u}
<button class="primary">${n.trc("a button","Continue")}</button>
<p class="muted">${n.tr("This browser will remember it. Your guests do not need it.")}</p>
</form>`;t.show(n.tr("A password is needed"),l)}i(""),await t.closed;let c=await s;S==null||S.settle(re(c)?e:c),S=null}var oe="cardchanged";function W(){return p.recall("cards")??{}}function L(e){return W()[e]}function Y(){return Object.keys(W()).length>0}function ze(e){return Object.keys(W()).some(t=>t!==e)}function _t({server:e="",card:t}){p.remember("cards",{[e]:t,...W()}),dispatchEvent(new Event(oe))}function Ve(e,t){p.remember("member-card",e),p.remember("name",t)}function q(e){return p.recall("member-card")===e}function xt(){return y.recall("card-gone")??""}function it(e,{message:t}){let{[e]:s,...r}=W();q(s)&&(y.remember("card-gone",t),p.remember("name",null)),s&&(p.remember("refused-cards",[...At(),s]),p.remember("cards",r))}function At(){return p.recall("refused-cards")??[]}async function Xe(e,t){let s=L(e.server),r=await nt(e,{...t,card:s});return(r==null?void 0:r.code)!=="bad_card"?r:(it(e.server,r),nt(e,t))}function at(){p.forgetAll(),y.forgetAll(),dispatchEvent(new Event(oe))}function Je(e,t){let s=W(),r=At();s[e]&&at(),p.remember("cards",{...s,[e]:t}),p.remember("refused-cards",r),y.remember("card-gone",null),dispatchEvent(new Event(oe))}function ne({peg_style:e,language:t}){e&&j(e),t&&F({code:t})}function Ze(e,t){var s;t.card===L(e)&&ne({...t,peg_style:w().isUnsent?null:t.peg_style,language:(s=G())!=null&&s.isUnsent?null:t.language})}var St=class{#t=Object.assign(document.createElement("label"),{className:"file-progress"});show({text:t,done:s,total:r}){let o=n.tr("Stay on this page until your file comes.");yt(a`${t}<progress value=${s} max=${r}></progress><small>${o}</small>`,this.#t);let c=[...document.querySelectorAll("dialog[open]")].pop()??document.querySelector("main")??document.body;this.#t.parentElement!==c&&c.append(this.#t)}hide(){this.#t.remove()}};var ts=["view"],ie=100,Qe=[250,500,1e3,2e3,3e3],gr=5e3,$r=1e3,br=4e3,yr=4e3,wr=4096,vr={code:"too_long",message:n.tr("That is too long to send. Shorten it.")},kr=1012,_r=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),O={code:"link_lost",message:n.tr("There is no connection to the server. Try again in a moment.")},K=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#r=null;#n=0;#o=new U;#h=new St;#i;constructor(t){this.#i=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#p()};this.#o.add(document,"visibilitychange",t),this.#o.add(window,"online",t),this.#o.add(window,"pagehide",()=>this.#$()),this.#o.add(window,"pageshow",s=>{s.persisted&&this.#a(ie)}),this.#a(ie)}stop(){this.#o.removeAll(),this.#$()}get isOpen(){var t;return this.#r!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#r}}request(t){return this.isOpen?this.#l(t):Promise.resolve(O)}#l(t){var o;let s=++this.#s,r=JSON.stringify({...t,id:s});return new Blob([r]).size>wr?Promise.resolve(vr):((o=this.#t)==null||o.send(r),new Promise(i=>this.#e.set(s,i)))}#a(t){this.#$(),this.#g(t,()=>this.#c())}#p(){let t=this.#y();setTimeout(()=>t==null?void 0:t.close(),$r),this.#a(ie)}#c(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#m(s),s.onmessage=r=>this.#d(Ue(r.data)),s.onclose=r=>this.#w(r.code),this.#t=s,this.#g(gr,()=>this.#f())}async#m(t){this.#b();let s=await this.#l({type:"hello",language:D});t===this.#t&&(s?this.#f():this.#i.opened())}#d(t){this.failures=0,this.#b(),t.type==="card"&&Ze(this.server,t),t.type==="done"?this.#u(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#u(t.id,t):t.type==="server"?(this.#r=t,this.server=t.server):t.type==="progress"?this.#h.show(t):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#i.received(t)}#u(t,s){var r;(r=this.#e.get(t))==null||r(s),this.#e.delete(t),this.#e.size===0&&this.#h.hide()}#b(){this.#g(br,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#g(yr,()=>this.#f())})}#w(t){var r,o;let s=_r.get(t);s?(this.stop(),(o=(r=this.#i).dismissed)==null||o.call(r,s)):t===kr?this.#a(0):this.#f()}#f(){let t=Qe[Math.min(this.failures,Qe.length-1)];this.failures+=1,this.#a(t*(.5+Math.random()/2)),this.#i.failed()}#$(){var t;(t=this.#y())==null||t.close()}#y(){let t=this.#t;this.#t=null,this.#r=null,clearTimeout(this.#n),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#u(s,O);return t}#g(t,s){clearTimeout(this.#n),this.#n=setTimeout(s,t)}};var xr=3,Ar={text:O.message,tone:"bad"};function Dn(e){return e===O?Ar:{text:e.message,tone:"bad"}}function Ct(e,{isBrief:t=!1}={}){if(e.failures===0)return u;let s=a`
<small>
${n.tr("Check that your Wi-Fi or network is the one that worked, and that the host's address is the same.")}
${n.tr("If this is a sign-in window or a scanner app, open this page in your browser.")}
</small>`;return a`
<div class="link-trouble" role="alert">
<strong>${n.tr("Connection lost. Reconnecting…")}</strong>
${e.failures>=xr&&!t?s:u}
</div>`}function Et(e){p.remember("saved-card",e)}function Sr(e){return p.recall("saved-card")===e}function es(e,t,{isLeader:s=!1}={}){if(Sr(e))return u;let[r,o]=s?[n.tr("Your own card is your only key to the club."),n.tr("Save or print it: this browser forgets it when the address changes.")]:[n.tr("Your card is a secret key to your results."),n.tr("Save it, in case this browser forgets.")];return a`
<div class="card reminder" role="note">
<p><strong>${r}</strong> ${o}</p>
<button @click=${t}>${n.tr("Save my card")}</button>
</div>`}var ae=4;function ss(e,t){if(e.length===0)return u;let s="";e.forEach((o,i)=>{for(let c of o.matchAll(/1+/g)){let d=c[0].length;s+=`M${c.index+ae} ${i+ae}h${d}v1h-${d}z`}});let r=e.length+2*ae;return a`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${r} ${r}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var Cr=JSON.parse(document.documentElement.dataset.languages??"{}");function rs(){let e=Object.entries(Cr).map(([t,s])=>a`<option value=${t} lang=${t} ?selected=${t===D}>${s}</option>`);return a`
<label class="language-switch">
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 10a8 8 0 1 0 16 0 8 8 0 1 0-16 0h16M10 2c-4.5 4-4.5 12 0 16 4.5-4 4.5-12 0-16"/>
</svg>
<select aria-label=${n.tr("Language")} translate="no" @change=${Er}>${e}</select>
</label>`}function Er(e){let t=e.target.value;if(/\/watch\/?$/i.test(location.pathname)){let s=new URL(location.href);s.searchParams.set("language",t),location.replace(s)}else F({code:t,isUnsent:!0})}function os(){let e=[..."RYBG"].map(t=>a`<span class="peg" data-symbol=${t} data-color=${t}>${t}</span>`);return a`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}function si({name:e,color:t},s=""){return a`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function Tr({name:e,extras:t}){return t?`${e} (${t})`:e}function ri({players:e},{seat:t,team:s}){var r;return s.length===0?((r=e.find(o=>o.seat===t))==null?void 0:r.extras)??"":Rr(e.filter(o=>s.includes(o.seat)))}function Rr(e){return e.map(Tr).join(", ")}function oi(e){return e?a`<small class="small-print"><bdi>${e}</bdi></small>`:u}function ni(e){return n.trn("and {count} more","and {count} more",e)}function ns(e,t){return N(e,{name:a`<bdi translate="no">${t}</bdi>`})}var de="button, a, label, summary, [data-clickable]",M=null,as=0,ue=new Set,Tt=new Map,ct=!1,is=0;function I(e){let t=Rt();e();for(let{control:s,meaning:r,box:o}of Rt()){let i=t.filter(d=>lt(d.box,o)),c=i.some(d=>d.meaning===r&&lt(d.box,Ir(o)));i.length>0&&!c&&!Nt(s)&&Nr(s)}dt()}function Nr(e){let t=()=>{Tt.delete(e),dt()};clearTimeout(Tt.get(e)),Tt.set(e,setTimeout(t,600))}function Lr(e){if(Or(e)){us(e);return}let t=ds(e);(!ce(e)||t&&Nt(t))&&(ct=!1);let s=ce(e)&&t?t.getBoundingClientRect():he(e,16),r=Rt().filter(o=>lt(o.box,s)).filter(o=>o.control!==t||Nt(t)).map(o=>o.meaning);le(),M={box:s,awake:r},as=setTimeout(le,600),dt()}function Or(e){if(e.target instanceof HTMLDialogElement)return M!==null&&lt(M.box,he(e,0));let t=ds(e);return t!==null&&ls(t)&&!(ce(e)&&Nt(t))}function ce(e){return e.detail===0}function Mr(e){e.key==="Enter"?e.repeat||ct?us(e):(ct=!0,clearTimeout(is),is=setTimeout(()=>ct=!1,600)):e.key!==" "&&cs()}function cs(){ct=!1,le()}function le(){clearTimeout(as),M=null,ue.clear(),dt()}function dt(){if(M)for(let{control:e,meaning:t,box:s}of Rt())lt(s,M.box)&&!M.awake.includes(t)&&ue.add(e);for(let e of document.querySelectorAll(`${de}, [aria-disabled]`))ls(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function Rt(){return[...([...document.querySelectorAll("dialog[open]")].pop()??document).querySelectorAll(de)].map(s=>{let{action:r,subject:o}=s.dataset,i=r||o?`${r} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function ls(e){return ue.has(e)||Tt.has(e)}function Nt(e){return e.matches("[data-harmless], label")}function ds({target:e}){return e instanceof Element?e.closest(de):null}function us(e){e.preventDefault(),e.stopImmediatePropagation()}function he({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function Ir({left:e,top:t,right:s,bottom:r}){return he({x:(e+s)/2,y:(t+r)/2},0)}function lt(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function ai(){addEventListener("click",Lr,{capture:!0}),addEventListener("keydown",Mr,{capture:!0}),addEventListener("input",cs,{capture:!0}),new MutationObserver(dt).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var z=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let r=()=>{};this.#e=new Promise(o=>r=()=>o(null)),this.connection=new K({opened:()=>{this.server=this.connection.server,r(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{r(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:L(this.server)}ask(t,s){let r=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,nt(this.connection,{...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=r,r}async askAsMe(t){var r;if(await this.#e,this.server!==null&&this.card!==void 0){let o=await this.ask(t,this.card);if(((r=o.refusal)==null?void 0:r.code)!=="bad_card")return o;it(this.server,o.refusal)}let s=await this.ask({type:"new_card"},"");return s.refusal?s:(_t({server:this.connection.server,card:s.replies[0].card}),this.ask(t,this.card??""))}};var Lt=null;async function hs(){var e;return Lt===null&&(w().isUnsent||(e=G())!=null&&e.isUnsent)&&Y()&&(Lt=new Promise(t=>{let s=async()=>{let o=await Pr(r)??await Hr(r);o!==O&&(r.connection.stop(),Lt=null,t((o==null?void 0:o.message)??""))},r=new z({opened:s,failed:()=>{}})})),Lt??""}async function Pr(e){var r;let t=G();if(!(t!=null&&t.isUnsent)||!e.card)return null;let{refusal:s}=await e.ask({type:"set_language",language:t.code},e.card);return!s&&((r=G())==null?void 0:r.code)===t.code&&F({code:t.code}),s}async function Hr(e){for(;w().isUnsent&&e.card;){let{colorblind:t,shapes:s}=w(),r={colorblind:t,shapes:s},{refusal:o}=await e.ask({type:"set_peg_style",style:r},e.card);if(o)return o;w().colorblind===t&&w().shapes===s&&j(r)}return null}var Ot="?",ut="",Br="_",Mt=[{symbol:"R",name:n.trc("a color, in a list","red")},{symbol:"Y",name:n.trc("a color, in a list","yellow")},{symbol:"B",name:n.trc("a color, in a list","blue")},{symbol:"G",name:n.trc("a color, in a list","green")},{symbol:"P",name:n.trc("a color, in a list","purple")},{symbol:"W",name:n.trc("a color, in a list","white")},{symbol:"O",name:n.trc("a color, in a list","orange")},{symbol:"C",name:n.trc("a color, in a list","cyan")},{symbol:"M",name:n.trc("a color, in a list","magenta")},{symbol:"L",name:n.trc("a color, in a list","lime")},{symbol:"T",name:n.trc("a color, in a list","teal")},{symbol:"K",name:n.trc("a color, in a list","black")}],Ur=new Map([["x","exact"],["o","partial"],["-","miss"]]);function v(e,t,{held:s=!1,mark:r="",isLit:o,isMarkLit:i,onClick:c}={}){let d=/[A-Z]/.test(t),l=d&&V(e,t)!==t,h=Ur.get(r),m=h?a`<span class="mark ${h}" ?data-lit=${i}></span>`:u;return a`<span class="peg" data-symbol=${t} data-color=${l?t:u}
?data-letter=${d&&!l} ?data-held=${s}
?data-lit=${o} ?data-clickable=${c} @click=${c}>${t}${m}</span>`}function V(e,t){var s;return t===ut?e.symbols.some(o=>o.symbol===Br)?n.trc("a place still to fill","open"):n.trc("a place still to fill","empty"):t===Ot?n.trc("of a peg","hidden"):((s=e.symbols.find(r=>r.symbol===t))==null?void 0:s.name)||t}function k(e,t,s=r=>v(e,r)){return a`<span class="pegs" role="img" aria-label=${pe(e,t)}>${t.map(s)}</span>`}function pe(e,t){return t.map(s=>V(e,s)).join(", ")}function vi(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?Ot:ut)}function ps(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}function ht(e){return e[e.length-1]}function C(e,t,s=[]){let r=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return a`
<span class="keys counted" aria-hidden="true">
${r}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let i=Array(e.pegs).fill("hole");return i.fill("exact",0,r).fill("partial",r,r+o),t&&r+o===0&&e.miss_mark&&(i[0]="none"),a`
<span class="keys" data-keys=${e.keys} aria-hidden="true">
${i.map((c,d)=>a`<span class="key ${c}" ?data-lit=${s.includes(d+1)}></span>`)}
</span>`}function Ci(e,t){let s=ht(t.rows);return s===void 0?u:a`${C(e,s.clue)}<span class="unseen">${pt(s)}</span>`}function pt(e){return e.clue===null?n.tr("out of time"):e.clue.spoken||e.clue.text}function Ei(e,t,s){let r={number:e,pegs:t,clue:pt(s)};return t?n.tr("Guess {number}: {pegs}. {clue}.",r):n.tr("Guess {number}: {clue}.",r)}function ms(e){var o,i;let r=((((o=e.clue)==null?void 0:o.text)??pt(e)).match(/[^,]+,?/g)??[]).map(c=>a`<span class="phrase">${c.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?a`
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
${e.miss_mark?X("key none",`${e.miss_mark}:`,e.miss_meaning):u}
</p>`}function X(e,t,s){return a`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function fs(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}function Ni(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var Hi=5;function Dr(e,t,s,{isCited:r,highlights:o=[],isDiscussed:i,onPegClick:c}={}){var $;let d=o.filter(b=>b.row===s),l=d.flatMap(b=>b.pegs),h=d.flatMap(b=>b.marks),m=Array(e.pegs).fill(t.clue?Ot:ut),f=(($=t.clue)==null?void 0:$.places)??"",g=(b,gt)=>v(e,b,{mark:f[gt],isLit:l.includes(gt+1),isMarkLit:h.includes(gt+1),onClick:c?()=>c(gt,b):void 0});return a`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${r||d.length>0}
?data-lit-pegs=${l.length>0} ?data-discussed=${i}>
<span class="turn">${s}</span>
${k(e,t.code?[...t.code]:m,g)}
${f?u:C(e,t.clue,h)}
<span class="words">
${f?a`<span class="unseen">${pt(t)}</span>`:ms(t)}
${t.note?a`<bdi class="note">${t.note}</bdi>`:u}
</span>
</li>`}function Bi(e,t,s,r){return a`
<li class="row sent" ?data-tried=${s===null}>
<span class="turn">${s}</span>
${k(e,[...t])}
${It(e)}
<span class="words">${r}</span>
</li>`}function Gr(e,t){return a`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${k(e,Array(e.pegs).fill(ut))}
${It(e)}
</li>`}function It(e){return e.by_place?u:C(e,null)}function Ui({rules:e,round:t},s,r){let o=s.rows.slice(-r),i=Fr(s)-o.length+1,c=o.map(($,b)=>Dr(e,$,i+b)),l=s.rows.some($=>$.clue)?gs(s):t==null?void 0:t.boards.some(gs);for(;!s.finished&&c.length<Math.min(r,e.guesses);)c.push(Gr(l?fs(e):e,i+c.length));let h=i-1,m=n.trn("{count} earlier row not shown","{count} earlier rows not shown",h),f=s.finished||c.length>=e.guesses,g=n.trn("{count} of {all} rows shown","{count} of {all} rows shown",c.length,{all:e.guesses});return a`
${h>0?a`<p class="shortened">${m}</p>`:u}
<ol class="rows small" ?data-clues-only=${l}>${c}</ol>
${h>0||f?u:a`<p class="shortened">${g}</p>`}`}function Fr(e){return e.rows_left_out+e.rows.length}function gs({rows:e}){return e.some(t=>t.clue&&!t.code)}function Di(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function Gi({team:e}){return e.length>0}var jr=7;function Ki(e,t,s,r){let o=(i,c)=>v(t,i,{held:e.draft.held.includes(c),onClick:()=>e.edit(d=>d.takeBack(c))});return a`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${k(t,e.draft.pegs,o)}
${It(t)}
<span class="words">${r.replace(/\s*:$/,"")}</span>
</li>`}function zi(e,t){let s=t.symbols.length,r=s>jr?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let c=e.draft.crossed.includes(i),d=l=>{l.preventDefault(),e.edit(h=>h.toggleCrossed(i))};return a`
<button class="swatch" aria-label=${V(t,i)} ?data-crossed=${c}
title=${c?n.trc("of a color","crossed off"):u} data-harmless @contextmenu=${d}
@click=${()=>e.edit(l=>l.place(i))}>${v(t,i)}</button>`});return a`
<div class="palette" role="group" aria-label=${n.tr("Pegs")} .style=${`--columns: ${r}`}>
${o}
</div>`}function Vi(e,t){let s=e.draft.isFull&&e.draft.sent===null;return a`
<div class="answer">
<button data-harmless @click=${()=>e.edit(r=>r.takeBackLast())}>
${n.trc("a button: take back a peg","Delete")}
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}var Pt=5;function Zi(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=ht(t.filter(m=>m.matches(".played, .sent, .current")))??t[0],r=t.filter(m=>m.matches("[data-cited]")),o=[...new Set([...r,s])],i=o.reduce((m,f)=>m+f.offsetHeight,0),c=s.matches("[data-discussed]")?[s]:r;e.style.removeProperty("--spare");let d=i+2*Pt<=e.clientHeight?o:c,l=d.slice(0,-1);Yr(t,l),l.length>0&&(e.scrollTop=0),qr(e,ht(d)??s);let h=t.filter(m=>!d.includes(m));for(let m of l)Wr(e,m,h)}function Wr(e,t,s){let r=t.getBoundingClientRect().bottom,i=s.map(c=>c.getBoundingClientRect()).find(({top:c,bottom:d})=>c+1<r&&r<d-1);i&&(e.style.setProperty("--spare",`${i.height}px`),e.scrollTop+=i.bottom-r)}function Yr(e,t){let s=-Pt;for(let r of e){let o=t.includes(r);r.toggleAttribute("data-pinned",o),r.style.top=o?`${s}px`:"",s+=o?r.offsetHeight:0}}function qr(e,t){let s=t.getBoundingClientRect(),r=e.getBoundingClientRect(),o=Math.max(0,s.bottom+Pt-r.bottom),i=Math.max(0,r.top-s.top+Pt);e.scrollTop+=o-i}function Qi(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var Kr=4e3,$s=0,mt=null;function oa({text:e,url:t,isMain:s}){let r=[e,t].filter(Boolean).join(`
`),o={text:e||void 0,url:t||void 0},i=c=>c.currentTarget;return a`
<div class="share">
<button type="button" class=${s?"primary":""}
@click=${c=>zr(i(c),o,r)}>
${n.trc("a button","Share")}
</button>
<button type="button" @click=${c=>Xr(i(c),r)}>
${n.trc("a button","Copy")}
</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function zr(e,t,s){try{await navigator.share(t)}catch(r){let o=r instanceof DOMException&&r.name==="AbortError";Ht(e,o?u:Vr(s))}}function Vr(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return a`
<a class="button" href="sms:?&body=${t}">${n.tr("Text message")}</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">${n.tr("E-mail")}</a>
<p class="muted">${n.tr("For another app, use Copy and paste it there.")}</p>`}async function Xr(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!Jr(e,t)){let s=a`<textarea readonly rows="3" .value=${t}></textarea>`;Ht(e,a`<label class="field">${n.tr("Select this, and copy it yourself.")} ${s}</label>`);return}}Ht(e,a`<p class="copied">${n.tr("Copied")}</p>`),$s=setTimeout(()=>Ht(e,u),Kr)}function Jr(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let r=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),r}function Ht(e,t){var s;clearTimeout($s),mt&&x(u,mt),mt=(s=e.parentElement)==null?void 0:s.lastElementChild,x(t,mt),t!==u&&mt.scrollIntoView({block:"nearest"})}var bs=/^[A-Z0-9]$/,Zr=/^(?:Key|Digit)(.)$/;function aa({target:e,ctrlKey:t,metaKey:s,altKey:r}){return!(t||s||r||e.closest("input"))}function ca(e,t,s){var i;let r=s.target,o=to(t,s);if(s.key==="Enter"&&!r.closest("button, a"))(i=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||i.click();else if(e.isComposing&&s.key==="Backspace")e.edit(c=>c.takeBackLast());else if(e.isComposing&&ys(t,o))e.edit(c=>c.place(o));else if(e.isComposing&&bs.test(o)){let c=n.tr('There is no peg "{letter}". Choose one of those below.',{letter:o});e.notify({text:c,tone:"bad"})}else return;Qr(s)}function Qr(e){e.preventDefault(),e.target.blur()}function la(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function to(e,{key:t,code:s}){var o;let r=t.toUpperCase();return ys(e,r)||bs.test(r)?r:((o=Zr.exec(s))==null?void 0:o[1])??r}function ys(e,t){return e.symbols.some(s=>s.symbol===t)}function me(e){return[p.recall(`pass:${e}`)??[]].flat()}function eo(e,t){let s=me(e),r=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==r);p.remember(`pass:${e}`,[...o,{...r,...t}])}function pa(e,t){let s=me(e).filter(r=>r.card!==t);p.remember(`pass:${e}`,s)}function ma(e){return y.recall(`visit:${e}`)??{}}function so(e,t){y.remember(`visit:${e}`,t)}function ws({room:e,token:t,card:s,server:r}){_t({server:r,card:s}),eo(e,{token:t,card:s,server:r}),so(e,{card:s,seated:!0}),p.remember("last-room",e)}function ft(){let e=p.recall("last-room");return me(e).some(({token:t})=>t)?String(e):null}function fa(e){ft()===e&&p.remember("last-room",null)}function vs(e){y.remember("walk-in",e)}function ga(e){let t=y.recall("walk-in");return t&&y.remember("walk-in",null),t===`/${e}`}var Bt=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,r){this.step=t,this.options=s,this.#t=s.link,this.#e=r,this.asker=new z({opened:()=>{this.#s()},failed:r.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){return this.asker.server!==null&&this.card===void 0||q(this.card)?!1:this.mine===null||this.mine.has_results||this.mine.has_clubs}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#o(t),this.offered!==null&&this.mine===null&&await this.#r(),!(this.offered===null||this.step!=="type")&&(this.offered.member?this.goTo("member"):this.isReplacing&&(this.mayHaveResults||ft()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var r,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&Je(s.server,t.card),ne(t),t.member&&Ve(t.card,t.member.name),(this.typed||t.member)&&Et(t.card),this.#e.close(),(o=(r=this.options).onChange)==null||o.call(r,t))}turnDown(){this.offered=null,this.typed="",this.goTo("type")}forget(){var t,s;at(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),await this.#r(),this.#t!==void 0&&await this.#n(this.#t),this.#e.redraw()}async#r(){if(this.card!==void 0){let{replies:t,refusal:s}=await this.asker.ask({type:"show_card"},this.card);this.mine=t[0]??this.mine,this.problem=(s==null?void 0:s.message)??""}}async#n(t){await this.#o(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.member?this.step="member":this.offered.card===this.card&&this.take())}async#o(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:r}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(r==null?void 0:r.message)??"",this.#e.redraw()}};function ks(e){let t=e.base64?Uint8Array.from(atob(e.text),r=>r.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var _s=n.tr("My Mastermind card"),xs=[n.tr("Keep it secret. Anyone who has it can play as you, and see or delete your results."),n.tr(`To use it, open the game's front page, choose "I have a card", and type it in.`),n.tr("That works even when the game has a new address.")];function fe({card:e,qr:t}){let s=e.split("-").map(r=>a`<span>${r}</span> `);return a`
<div class="card-face">
<p class="code">${s}</p>
${ss(t,n.tr("QR code of your card"))}
</div>`}function As({card:e,link:t}){let s=[_s,"",e,"",...xs,"",t??"",""].join(`
`);ks({name:`${n.trc("a file's name","mastermind-card")}.txt`,media_type:"text/plain",text:s})}function Ss(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let r=xs.map(i=>a`<p>${i}</p>`);x(a`<h1>${_s}</h1>${fe(e)}${r}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var ro={mine:{title:n.tr("My card"),draw:io},type:{title:n.tr("I have a card"),draw:uo},take:{title:n.tr("Use this card?"),draw:ho},member:{title:n.tr("Is this you?"),draw:po},forget:{title:n.tr("Not you?"),draw:mo}},oo=n.tr("This browser's card has results. Without a copy of it, nobody can get them back."),no=n.tr("This browser's card leads a club. Without a copy of it, you are locked out of that club."),ge=a`<p class="muted" role="status">${n.tr("Asking the server…")}</p>`;async function J(e,t={}){let s=new _,r=()=>{let{title:i,draw:c}=ro[o.step],d=a`
<div class="sheet-body my-card">
${Ct(o.asker.connection)}
${c(o,s)}
</div>`;s.show(i,d)},o=new Bt(e,t,{redraw:r,close:()=>s.close()});r(),await s.closed,o.asker.connection.stop()}function io(e,t){let s=a`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>${n.tr("I have a card")}</button>
<button @click=${()=>e.goTo("forget")}>${n.tr("Not me")}</button>
</div>`;return a`
<p>${n.tr("Your card tells the game who you are. It brings back your results and your seat, on any device.")}</p>
<p>
<strong>${n.tr("It is a secret, like a password.")}</strong>
${n.tr("Anyone who sees it can play as you, and see or delete your results.")}
</p>
${e.mine?co(e,e.mine,t):ao(e)}
${e.options.inRoom?u:s}
${lo()}`}function ao({asker:e,card:t,problem:s}){return s?a`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?a`<p class="muted">${n.tr("This browser has no card yet. You get one when you first play.")}</p>`:ge}function co(e,t,s){let r=i=>()=>{Et(t.card),i()},o=a`
${fe(t)}
<p class="muted">${n.tr('Scan it with your other device, or type it there under "I have a card".')}</p>
<button @click=${r(()=>s.close())}>${n.tr("I have written it down")}</button>`;return a`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?n.tr("Hide my card"):n.tr("Show my card")}
</button>
${e.isShown?o:u}
<p>${n.tr("Keep a copy. This browser forgets your card when the game's address changes.")}</p>
<div class="choices">
<button @click=${r(()=>Ss(t,s.closed))}>${n.trc("a button","Print it")}</button>
<button @click=${r(()=>As(t))}>${n.tr("Save it as a file")}</button>
</div>`}function lo(){let e=At();return e.length===0?u:a`
<details>
<summary>${n.tr("Show old cards that this server does not know")}</summary>
<ul>${e.map(t=>a`<li class="address">${t}</li>`)}</ul>
</details>`}function uo(e){return a`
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
${e.mistake?a`<p class="bad" role="alert">${e.mistake}</p>`:u}
<button class="primary" ?data-unready=${e.isChecking}>${n.tr("Use this card")}</button>
</form>`}function ho(e,t){if(e.offered===null)return ge;let s=a`
<p>${n.tr("This browser has another card already. It will forget that one, with its name and seats.")}</p>
${$e(e)}`;return a`
<p>${n.tr("Only use a card that is your own. Whoever has it can see all that you play with it.")}</p>
${e.isReplacing?s:u}
<div class="choices">
<button @click=${()=>t.close()}>${n.tr("Cancel")}</button>
<button class="primary" @click=${()=>e.take()}>${n.tr("Yes, it is mine")}</button>
</div>`}function po(e){var s;let t=(s=e.offered)==null?void 0:s.member;return a`
<p class="member-name" translate="no" dir="auto">${t==null?void 0:t.name}</p>
<p class="member-club"><bdi>${t==null?void 0:t.club}</bdi></p>
${e.isReplacing?$e(e):u}
<div class="choices">
<button @click=${()=>e.turnDown()}>${n.tr("No")}</button>
<button class="primary" autofocus @click=${()=>e.take()}>${n.tr("Yes")}</button>
</div>`}function mo(e,t){let{asker:s,card:r,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!r)&&s.connection.failures===0)return ge;let d=a`
<p class="bad strong" role="alert">
${n.tr("It will also forget a card for another server that had this address. That card may have results.")}
</p>`;return a`
<p>${n.tr("This browser will forget its card, name and seats, so that the next person starts afresh.")}</p>
${$e(e)}
${s.server!==null&&ze(s.server)?d:u}
<div class="choices">
<button @click=${()=>t.close()}>${n.tr("Cancel")}</button>
<button class="danger" @click=${()=>e.forget()}>${n.tr("Forget the card")}</button>
</div>`}function $e(e){return e.mayHaveResults?e.mine===null?a`
<p class="bad strong" role="alert">
${n.tr("This browser's card may have results. Without a copy of it, nobody can get them back.")}
</p>`:a`
<p class="bad strong" role="alert">
${e.mine.has_clubs?no:oo}
</p>
<button @click=${()=>e.goTo("mine")}>${n.tr("Save that card first")}</button>`:u}function Cs(e){return a`<button @click=${()=>{at(),e(),J("type",{onChange:e})}}>${n.tr("Next pupil")}</button>`}function Es(){let e=xt();return e?a`<p class="bad" role="alert">${e}</p>`:u}function be(e){return e.clubs.length>0||!xt()?e.clubs.map(t=>fo(e,t)):a`
<div class="card my-club">
${Es()}
<button @click=${()=>e.showCard("type")}>${n.tr("Type a new card")}</button>
</div>`}function fo(e,{club:t,title:s,member:r,rooms:o,due:i}){let c=a`
<div>
<h2>${ns(n.tr("Hello, {name}"),r)}</h2>
${Cs(()=>e.app.route())}
</div>`;return a`
<div class="card my-club">
${r?c:u}
${o.map(d=>Ts(d,"primary"))}
${i.map(d=>Ts(d,""))}
<a class="button" href="/club/${t}">
<span>${N(n.tr("Go to {club}"),{club:a`<bdi>${s}</bdi>`})}</span>
</a>
</div>`}function Ts({label:e,path:t,note:s},r){return a`
<a class="button ${r}" href=${t} data-subject=${t} @click=${()=>vs(t)}>
<bdi>${e}</bdi> <small>${s}</small>
</a>`}var go=2e3,$o=3e3,Rs=n.tr("Welcome back! Your card worked. You can carry on where you left off."),Ns="Player",bo=["bad_name","too_long"],Ut=class{rooms=null;clubs=[];problem="";opening=null;hasResults=!!p.recall("has-results");welcome=y.recall("welcome")?Rs:"";newGame=null;#t=!1;#e=null;#s=null;#r=!1;#n;#o;constructor(t){this.app=t,this.connection=new K({opened:()=>this.#a(),received:s=>this.#u(s),failed:()=>t.redraw()}),this.connection.start(),this.#n=setInterval(()=>this.#p(),go),this.#o=setInterval(()=>this.#m(),$o),addEventListener("storage",this.#c),document.title="Mastermind",this.welcome&&y.remember("welcome",null),location.search==="?play"&&(history.replaceState(null,"","/"),this.playComputer())}close(){var t;this.#t=!0,(t=this.newGame)==null||t.close(),this.connection.stop(),clearInterval(this.#n),clearInterval(this.#o),removeEventListener("storage",this.#c)}get card(){return L(this.connection.server)}async showNewGame(t){let{NewGameSheet:s}=await this.app.part("new-game");this.#t||(this.problem="",this.newGame??=new s(this),this.newGame.show(t))}async showCard(t){await J(t,{onChange:s=>this.#h(s)}),this.app.redraw()}#h(t){t&&!t.member&&y.remember("welcome",!0),scrollTo(0,0),this.app.route(),this.app.announce(t?Rs:n.tr("The card is forgotten."))}playComputer({role:t="breaker",rules:s,settings:r}={},o=void 0){let i=p.recall("name")||Ns,c=o?[{type:"add_computer",level:o}]:[],d={name:i,role:t,rules:s,settings:{...r,solo:!0}};this.open(d,...c,{type:"start"})}open(t,...s){this.opening=[{type:"create",...t,features:ts},...s],this.problem="",this.app.redraw(),this.connection.isOpen&&this.#i()}giveUp(){this.connection.isOpen||(this.opening=null),this.problem="",this.app.redraw()}async#i(){if(this.opening===null)return;let{name:t,settings:s}=this.opening[0];for(let r of this.opening){let o=await this.#l(r);if(s.solo&&bo.includes((o==null?void 0:o.code)??"")&&(o=await this.#l({...r,name:Ns})),o){this.problem=o.message;break}}this.opening=null,this.#e&&!s.solo&&!s.local&&p.remember("name",t),this.#e?(scrollTo(0,0),this.app.go(`/${this.#e}`)):this.app.redraw()}#l(t){let{connection:s}=this;return t.type==="create"?Xe(s,t):s.request(t)}#a(){this.rooms!==null&&this.app.reloadIfStale(),this.card===void 0?this.hasResults=!1:this.#d("show_card"),I(()=>this.app.redraw()),this.#p(),this.#i()}#p(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}#c=()=>{this.#s&&this.#s.card!==this.card&&(this.#s=null,this.clubs=[],I(()=>this.app.redraw()))};#m(){var t;this.#c(),(t=this.#s)!=null&&t.has_clubs?this.#d("list_clubs"):this.#s===null&&q(this.card)&&this.#d("show_card")}async#d(t){let{card:s,connection:r}=this,o=t==="list_clubs"&&document.visibilityState!=="visible";if(this.#r||this.opening!==null||o)return;this.#r=!0;let i=await r.request({type:t,card:s});this.#r=!1,(i==null?void 0:i.code)==="bad_card"&&s===this.card&&q(s)?(it(r.server,i),this.#c(),I(()=>this.app.redraw())):i===null&&t==="show_card"&&this.#s!==null&&this.#m()}#u(t){t.type==="rooms"?(this.rooms=t.rooms,I(()=>this.app.redraw())):t.type==="seated"?(this.#e=t.room,ws(t)):t.type==="clubs"&&this.#s!==null?(this.clubs=t.clubs,I(()=>this.app.redraw())):t.type==="card"&&t.card===this.card&&(this.#s=t,this.hasResults=t.has_results,p.remember("has-results",t.has_results),I(()=>this.app.redraw()))}};var yo={classic:n.trc("a rule set","classic"),grid:n.trc("a rule set","grid"),digits:n.trc("a rule set","digits"),bagels:n.trc("a rule set","bagels"),bulls:n.trc("a rule set","bulls"),super:n.trc("a rule set","super"),junior:n.trc("a rule set","junior")};function Ls(e){let t=[yo[e.rules.preset]??e.rules.preset,n.trn("{count} player","{count} players",e.players),e.playing?n.trc("of a room","playing"):n.trc("of a room","waiting")];return e.open||t.push(n.tr("no free seats")),e.password&&t.push(n.tr("password")),e.members_only&&t.push(n.tr("members only")),t.join(" · ")}var wo=" *[A-Za-z0-9]{1,12} *",Os=4;function Is(e){let t=s=>{s.preventDefault();let r=new FormData(s.target).get("code");e.app.go(`/${String(r).trim().toUpperCase()}`)};return a`
<section class="card friends" aria-labelledby="friends-title">
<h2 id="friends-title">${n.tr("With friends")}</h2>
<form class="code-box" @submit=${t}>
<label class="field">${n.tr("Room code")}
<input name="code" required pattern=${wo} autocomplete="off"
title=${n.tr("The letters on the host's screen")}
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>${n.trc("a button","Join")}</button>
</form>
<div class="pair">
<button aria-haspopup="dialog" @click=${()=>e.showNewGame("room")}>${n.tr("Open a room")}</button>
<a class="button" href="/challenge">${n.tr("Send a challenge")}</a>
</div>
${vo(e.rooms)}
</section>`}function vo(e){if(e===null)return a`<p class="help">${n.tr("Looking for open rooms…")}</p>`;let t=n.tr("To join a class, use its room code or its QR code.");if(e.length===0)return a`<p class="help">${n.tr("No room is listed yet.")} ${t}</p>`;let s=e.slice(Os),r=a`<details><summary>${n.tr("More rooms")}</summary>${Ms(s)}</details>`;return a`
<h3>${n.tr("Open rooms")}</h3>
${Ms(e.slice(0,Os))}
${s.length>0?r:u}
<p class="help">${t}</p>`}function Ms(e){let t=e.map(s=>a`
<li>
<a href="/${s.room}" data-subject=${s.room}>
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${Ls(s)}</small>
</a>
</li>`);return a`<ul class="room-list">${t}</ul>`}var Hs=n.tr("Colors and shapes"),Ps={symbols:Mt};function Bs(){return a`<button @click=${ko}>${Hs}</button>`}async function ko(){let e=new _,t="",s=()=>e.show(Hs,_o(r,t)),r=async i=>{j({...w(),...i,isUnsent:!0}),s(),t=await hs(),s()},o=new U;o.add(window,"storage",s),s(),await e.closed,o.removeAll()}function _o(e,t){let s=(c,d)=>a`
<label class="switch">
<input type="checkbox" .checked=${w()[c]} @change=${()=>e({[c]:!w()[c]})}>
${d}
</label>`,r=Ps.symbols.map(({symbol:c,name:d})=>a`
<li><span class="pegs" aria-hidden="true">${v(Ps,c)}</span>${d}</li>`),o=n.tr("Only this browser has your choice."),i=a`<p class="bad" role="alert">${o} ${t}</p>`;return a`
<div class="sheet-body">
<p>${n.tr("Do some pegs look alike? Try one of these, or both.")}</p>
<div>
${s("colorblind",n.tr("Colors for color blindness"))}
${s("shapes",n.tr("A shape on each peg"))}
</div>
<ul class="peg-samples">${r}</ul>
${t?i:u}
<p class="help">${n.tr("Only you see this. Your card brings it to your other devices.")}</p>
</div>`}var Dt={pegs:4,symbols:Mt},Us="RYBG",xo=[{text:n.tr("A black mark means right color, right place. Here that is the red peg."),guess:{code:"RPPP",exact:1,partial:0}},{text:n.tr("A white mark means right color, wrong place. Here that is the green peg."),guess:{code:"GPPP",exact:0,partial:1}},{text:n.tr("A clue never says which pegs it means. Compare your rows to work it out."),guess:{code:"RBYP",exact:1,partial:2}},{text:n.tr("All black: you win! Try to get there in few guesses."),guess:{code:Us,exact:4,partial:0}}];function Ao(e){let t=new _,s=()=>{t.close(),e==null||e()},r=a`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${ps(Dt)}>
<section>
<p>${n.tr("Find the hidden code. Each guess earns a clue. Say the code is:")}</p>
<div class="picture code">${k(Dt,[...Us])}</div>
</section>
${xo.map(So)}
${e?a`<button @click=${s}>${n.tr("This game's rules")}</button>`:u}
</div>`;t.show(n.tr("How to play"),r)}function So({text:e,guess:{code:t,exact:s,partial:r}}){let o=n.trn("{count} black","{count} black",s),i=n.trn("{count} white","{count} white",r);return a`
<section>
<div class="picture">
${k(Dt,[...t])}
${C(Dt,{exact:s,partial:r})}
<span>${o}, ${i}</span>
</div>
<p>${e}</p>
</section>`}function Ds(){return a`<button @click=${()=>Ao()}>${n.tr("How to play")}</button>`}function Fs(e){let t=[Gt(n.tr("Choose the game"),()=>e.showNewGame("solo")),Gt(n.tr("Pass and play"),()=>e.showNewGame("local")),P(n.tr("Puzzles"),"/puzzle"),P(n.tr("Training"),"/train"),P(n.tr("Let the computer guess your code"),"/maker"),P(n.tr("Help at a real board"),"/assist"),P(n.tr("Run a club or class"),"/club")],s=[P(n.tr("Your matches"),"/my/matches"),Gt(n.tr("My card"),()=>e.showCard("mine"))],r=[Ds(),Bs(),P(n.tr("Statistics"),"/stats"),...Y()?[Gt(n.tr("I have a card"),()=>e.showCard("type"))]:[],...e.card===void 0?[]:s];return a`
<nav aria-label=${n.tr("Everything else")}>
${Gs(n.tr("More to play"),t)}
${Gs(n.tr("For you"),r)}
</nav>`}function Gs(e,t){return a`<div><h2>${e}</h2><ul>${t.map(s=>a`<li>${s}</li>`)}</ul></div>`}function P(e,t){return a`<a class="button" href=${t}>${e}</a>`}function Gt(e,t){return a`<button aria-haspopup="dialog" @click=${t}>${e}</button>`}var Co="M6.5 4v12l10-6z",Eo="M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11",To="M3 4.5h14V17H3zM3 9h14M7 2v4M13 2v4";function js(e){let t=new Ut(e),s=!1;return{draw:()=>Ro(t),settle:()=>{var o,i;(o=t.newGame)==null||o.redraw(),s||(s=!0,(i=document.querySelector("h1"))==null||i.focus({preventScroll:!0}))},close:()=>t.close()}}function Ro(e){var l;let{card:t,hasResults:s}=e,r=e.clubs.some(({member:h})=>!h),o=t&&(s||r),i=ft(),c=e.clubs.some(({rooms:h})=>h.some(({path:m})=>m===`/${i}`)),d=a`
<a class="button way-back" href="/${i}">${n.tr("Back to your game in {room}",{room:i??""})}</a>`;return a`
<div class="home">
<header>
<h1 tabindex="-1">${os()}</h1>
<div class="corner">${rs()}</div>
<p class="muted greeting">${n.tr("Can you break the secret code?")}</p>
${e.welcome?a`<p class="card good strong">${e.welcome}</p>`:u}
${Y()?be(e):[be(e),No(e)]}
${i&&!c?d:u}
${o?es(t,()=>e.showCard("mine"),{isLeader:r}):u}
${(l=e.newGame)!=null&&l.isShown?u:Lo(e)}
</header>
<main>
<div class="doors">${Oo(e)}</div>
${Is(e)}
</main>
${Fs(e)}
</div>`}function No(e){return a`
<button class="small sign-in" aria-haspopup="dialog" @click=${()=>e.showCard("type")}>
${n.tr("I have a card")}
</button>`}function Lo({connection:e,problem:t}){return[Ct(e),t?a`<p class="bad" role="alert">${t}</p>`:u]}function Oo(e){let t=a`
<button aria-describedby="about-play" ?disabled=${e.opening!==null}
@click=${()=>e.playComputer()}>
${ye("#7fe0a0",we(Co))} ${n.tr("Play the computer")}
<small id="about-play" aria-hidden="true">${n.tr("Find its secret code.")}</small>
</button>`,s=a`
<a class="button" href="/learn" aria-describedby="about-learn">
${ye("#ffd12e",we(Eo))} ${n.tr("Learn")}
<small id="about-learn" aria-hidden="true">
${e.hasResults?n.tr("Short lessons, one idea at a time."):n.tr("New here? Start with a lesson.")}
</small>
</a>`,r=a`
<a class="button" href="/daily" aria-describedby="about-daily">
${ye("#a3c8ff",we(To))} ${n.tr("Today's code")}
<small id="about-daily" aria-hidden="true">${n.tr("One a day, the same for everyone.")}</small>
</a>`;return e.hasResults?[t,s,r]:[s,t,r]}function ye(e,t){return a`<span class="badge" aria-hidden="true" .style=${`--color: ${e}`}>${t}</span>`}function we(e){return a`<svg class="icon" viewBox="0 0 20 20"><path d=${e} /></svg>`}async function zc({label:e,warning:t}){let s=new _,r=!1,o=()=>{r=!0,s.close()},i=a`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>${n.tr("Cancel")}</button>
<button class="danger" @click=${o}>${e}</button>
</div>
</div>`;return s.show(n.tr("Are you sure?"),i),await s.closed,r}var Ws=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:n.trn("Fill the {count} place first.","Fill all {count} places first.",this.pegs.length),tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,i;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((i=this.hint)==null?void 0:i.position)!==Ys(t)&&(this.hint=null);let r=t.question.command;this.sent&&((r==null?void 0:r.type)!==this.sent.type||r.turn!==this.sent.turn)&&(!Mo(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(r==null?void 0:r.type)==="set_code"?this.isSecret=!0:this.isSecret&&(r==null?void 0:r.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let r=((o=ve(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:r,position:Ys(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((r,o)=>r!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function Mo(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let i=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:c})=>c))??[]];return s.local||i.some(c=>(c==null?void 0:c.pegs)===e.code)}let r=ve(t);return((o=r==null?void 0:r.rows[Number(e.turn)-1-r.rows_left_out])==null?void 0:o.code)===e.code}function ve(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function Ys({round:e}){let t=ve(e),s=t==null?void 0:t.rows.map(({code:r})=>r);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,s,D])}function sl(e,t,s,r){let{held:o}=e.draft,i=[...s].map((c,d)=>a`
<button class="swatch" aria-label="${n.tr("Place {number}",{number:d+1})}, ${V(t,c)}"
aria-pressed=${o.includes(d)}
@click=${()=>e.edit(l=>l.toggleHeld(d,c))}>
${v(t,c,{held:o.includes(d)})}
</button>`);return qs(n.tr("Choose the pegs of the last guess that stay for the next."),i,r)}function rl(e,t,s){let{crossed:r}=e.draft,o=t.symbols.map(({symbol:i,name:c})=>a`
<button class="swatch" aria-label=${c||i}
aria-pressed=${r.includes(i)} ?data-crossed=${r.includes(i)}
@click=${()=>e.edit(d=>d.toggleCrossed(i))}>
${v(t,i)}
</button>`);return qs(n.tr("This is a note to yourself. You can still play them."),o,s)}function qs(e,t,s){return a`
<p class="muted">${e}</p>
<div class="marks">${t}</div>
<button class="primary" @click=${s}>${n.trc("a button","Done")}</button>`}function al(e){return a`
<button aria-label=${n.tr("Menu")} aria-haspopup="dialog" @click=${e}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>`}var Ks=/(^|[\s(¿¡])([A-Z_]{2,})([.,:;!?)]*)(?=\s(?!»)|$)/g;function ke(e,t){let s=[],r=0;for(let{0:o,1:i,2:c,3:d,index:l}of t.matchAll(Ks))zs(e,c)&&(s.push(t.slice(r,l)+i),s.push(a`<span class="said-code">${k(e,[...c])}${d}</span>`),r=l+o.length);return[...s,t.slice(r)]}function hl(e,t){return t.replace(Ks,(s,r,o,i)=>zs(e,o)?r+pe(e,[...o])+i:s)}function zs(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Ge(t)}var Vs=15;function yl(e,t,s){if(typeof t=="string")return a`<p>${ke(e,t.trim())}</p>`;switch(t.type){case"pegs":return _e(e,t);case"narrowing":return Io(e,t);case"split":return Po(e,t);case"try_again":return a`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
<span aria-hidden="true">${n.tr("Try it again")}</span>
<span class="unseen">${n.tr("Try it again: guess {number}",{number:t.turn})}</span>
</button>`;case"remark":return a`<p class=${t.tone}>${ke(e,t.text.trim())}</p>`;case"chart":return u}}function _e(e,{label:t,code:s,clue:r}){let o=(r==null?void 0:r.places)??"",i=a`<span class=${o?"unseen":""}>${(r==null?void 0:r.spoken)||(r==null?void 0:r.text)}</span>`;return a`
<div class="peg-line">
<span class="label">${t}</span>
${k(e,[...s],(c,d)=>v(e,c,{mark:o[d]}))}
${r&&!o?C(e,r):u}
${r?i:u}
</div>`}function Io(e,{row:t,before:s,after:r,text:o}){return a`
${_e(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${r}`}></span>
<span>${n.tr("Codes left: {change}",{change:o})}</span>
</div>`}function Po(e,{row:t,groups:s,largest:r,text:o}){let i=s.map(l=>a`<span .style=${`--share: ${l/r}`}></span>`),c=s.slice(0,Vs).join(", "),d=s.length>Vs?n.tr("Codes in each group: {sizes}, and more",{sizes:c}):n.tr("Codes in each group: {sizes}",{sizes:c});return a`
<div class="split">
${_e(e,t)}
<span class="groups" role="img" aria-label=${d}>${i}</span>
<span>${o}</span>
</div>`}function wl(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var Ho={activity:()=>import("./screens-ZTWHHE6O.js"),"activity-forms":()=>import("./forms-7DWW7Y6Z.js"),"big-screen":()=>import("./screen-F5YW3A65.js"),challenge:()=>import("./screen-UMSQBBBD.js"),club:()=>import("./part-AJQO7C44.js"),"club-forms":()=>import("./part-J42JTFMZ.js"),"new-challenge":()=>import("./make-QKAOONZQ.js"),"new-game":()=>import("./sheet-4CGL7QPY.js"),results:()=>import("./screen-45RROZCC.js"),room:()=>import("./screen-P4HMA464.js"),settings:()=>import("./settings-TRVAH5KE.js"),stats:()=>import("./screen-3AI77VUA.js")},Bo=/^#card=/i,Uo=["learn","puzzle","train","daily","assist","maker"],Xs=document.getElementById("app"),Do=document.getElementById("announcer"),Js=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#r;constructor(t){this.#r=t}part(t){let s=this.#s.get(t)??this.#r(t==="room"?"":t,Ho[t]());return this.#s.set(t,s),s}async route(){var r,o;let t=location.pathname;this.shownPath=t,(r=this.activity)==null||r.close(),(o=this.#t)==null||o.close(),this.#t=null,x(null,Xs),this.announce(""),Bo.test(location.hash)&&await Go();let s=await Fo(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),scrollTo(0,0),this.route()}giveWayTo(t){history.replaceState(null,"",t),scrollTo(0,0),this.route()}async play(t,s){let r=this.#t,{ActivitySheet:o}=await this.part("activity");return r!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,r===this.#t)}redraw(){var t,s,r;this.#t&&(x(this.#t.draw(),Xs),xe(),(s=(t=this.#t).settle)==null||s.call(t),(r=this.activity)==null||r.redraw())}announce(t){x(t,Do)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),r=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&r&&location.reload()}catch{}}};function Go(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),J("take",{link:e})}async function Fo(e,t){let[s,...r]=t.split("/").filter(l=>l!==""),[o,i]=r,c=s==="my"&&o!==void 0;if(document.documentElement.classList.toggle("showing-results",c),s===void 0)return()=>js(e);if(c){let{openResults:l}=await e.part("results");return()=>l(e,o,i)}if(s.toLowerCase()==="stats"){let{openStats:l}=await e.part("stats");return()=>l(e,o)}if(Uo.includes(s.toLowerCase())){let{openActivity:l,SCREENS:h}=await e.part("activity");return()=>l(e,h[s.toLowerCase()])}if(s.toLowerCase()==="challenge"){let{openNewChallenge:l}=await e.part("new-challenge");return()=>l(e)}if(s.toLowerCase()==="c"&&i!==void 0){let{openActivity:l,taskPlan:h}=await e.part("activity");return()=>l(e,h(o,Number(i)))}if(s.toLowerCase()==="c"){let{openChallenge:l}=await e.part("challenge");return()=>l(e,o??"")}if(s.toLowerCase()==="club"&&i==="play"){let{openActivity:l,homeworkPlan:h}=await e.part("activity"),[m,,f="",g="1"]=r;return()=>l(e,h(m,f,Number(g)))}if(s.toLowerCase()==="club"&&(o===void 0||$t.test(location.hash))){let{openForNewLeader:l}=await e.part("club-forms");return()=>l(e,o)}if(s.toLowerCase()==="club"){let{openClubPage:l}=await e.part("club");return()=>l(e,o,r.slice(1).join("/"))}if((o==null?void 0:o.toLowerCase())==="watch"){let{openBigScreen:l}=await e.part("big-screen");return()=>l(e,s.toUpperCase())}let{openRoom:d}=await e.part("room");return()=>d(e,s.toUpperCase())}export{$t as a,jo as b,Wo as c,xe as d,a as e,Ko as f,u as g,x as h,er as i,Pe as j,Xo as k,n as l,N as m,_ as n,U as o,p,y as q,ur as r,D as s,hr as t,oe as u,L as v,_t as w,q as x,it as y,ts as z,O as A,K as B,Ar as C,Dn as D,Ct as E,me as F,eo as G,pa as H,ma as I,so as J,ws as K,fa as L,vs as M,ga as N,z as O,Sr as P,es as Q,ks as R,ss as S,fe as T,J as U,rs as V,os as W,Cs as X,Es as Y,si as Z,Tr as _,ri as $,Rr as aa,oi as ba,ni as ca,ns as da,I as ea,ai as fa,Ls as ga,hs as ha,Ot as ia,ut as ja,v as ka,V as la,k as ma,pe as na,vi as oa,ps as pa,ko as qa,ht as ra,C as sa,Ci as ta,Ei as ua,Ti as va,fs as wa,Ao as xa,Ds as ya,Ni as za,Hi as Aa,Dr as Ba,Bi as Ca,Gr as Da,Ui as Ea,Fr as Fa,gs as Ga,Di as Ha,Gi as Ia,Ki as Ja,zi as Ka,Vi as La,zc as Ma,Ws as Na,sl as Oa,rl as Pa,al as Qa,ke as Ra,hl as Sa,yl as Ta,wl as Ua,Zi as Va,Qi as Wa,oa as Xa,aa as Ya,ca as Za,Qr as _a,la as $a,Bo as ab,Js as bb};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
