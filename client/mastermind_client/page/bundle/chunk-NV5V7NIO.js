function de(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Ht=globalThis,ue=e=>e,rt=Ht.trustedTypes,pe=rt?rt.createPolicy("lit-html",{createHTML:e=>e}):void 0,be="$lit$",x=`lit$${Math.random().toFixed(9).slice(2)}$`,we="?"+x,Is=`<${we}>`,C=document,G=()=>C.createComment(""),j=e=>e===null||typeof e!="object"&&typeof e!="function",Bt=Array.isArray,Hs=e=>Bt(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Rt=`[ 	
\f\r]`,W=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,me=/-->/g,fe=/>/g,T=RegExp(`>|${Rt}(?:([^\\s"'>=/]+)(${Rt}*=${Rt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ge=/'/g,$e=/"/g,ve=/^(?:script|style|textarea|title)$/i,Dt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),i=Dt(1),go=Dt(2),$o=Dt(3),q=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),ye=new WeakMap,E=C.createTreeWalker(C,129);function ke(e,t){if(!Bt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return pe!==void 0?pe.createHTML(t):t}var Bs=(e,t)=>{let s=e.length-1,n=[],o,r=t===2?"<svg>":t===3?"<math>":"",a=W;for(let c=0;c<s;c++){let l=e[c],d,u,p=-1,$=0;for(;$<l.length&&(a.lastIndex=$,u=a.exec(l),u!==null);)$=a.lastIndex,a===W?u[1]==="!--"?a=me:u[1]!==void 0?a=fe:u[2]!==void 0?(ve.test(u[2])&&(o=RegExp("</"+u[2],"g")),a=T):u[3]!==void 0&&(a=T):a===T?u[0]===">"?(a=o??W,p=-1):u[1]===void 0?p=-2:(p=a.lastIndex-u[2].length,d=u[1],a=u[3]===void 0?T:u[3]==='"'?$e:ge):a===$e||a===ge?a=T:a===me||a===fe?a=W:(a=T,o=void 0);let f=a===T&&e[c+1].startsWith("/>")?" ":"";r+=a===W?l+Is:p>=0?(n.push(d),l.slice(0,p)+be+l.slice(p)+x+f):l+x+(p===-2?c:f)}return[ke(e,r+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},Y=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let r=0,a=0,c=t.length-1,l=this.parts,[d,u]=Bs(t,s);if(this.el=e.createElement(d,n),E.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=E.nextNode())!==null&&l.length<c;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(be)){let $=u[a++],f=o.getAttribute(p).split(x),g=/([.?@])?(.*)/.exec($);l.push({type:1,index:r,name:g[2],strings:f,ctor:g[1]==="."?Ot:g[1]==="?"?Pt:g[1]==="@"?Lt:P}),o.removeAttribute(p)}else p.startsWith(x)&&(l.push({type:6,index:r}),o.removeAttribute(p));if(ve.test(o.tagName)){let p=o.textContent.split(x),$=p.length-1;if($>0){o.textContent=rt?rt.emptyScript:"";for(let f=0;f<$;f++)o.append(p[f],G()),E.nextNode(),l.push({type:2,index:++r});o.append(p[$],G())}}}else if(o.nodeType===8)if(o.data===we)l.push({type:2,index:r});else{let p=-1;for(;(p=o.data.indexOf(x,p+1))!==-1;)l.push({type:7,index:r}),p+=x.length-1}r++}}static createElement(t,s){let n=C.createElement("template");return n.innerHTML=t,n}};function O(e,t,s=e,n){var a,c;if(t===q)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,r=j(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==r&&((c=o==null?void 0:o._$AO)==null||c.call(o,!1),r===void 0?o=void 0:(o=new r(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=O(e,o._$AS(e,t.values),o,n)),t}var Nt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??C).importNode(s,!0);E.currentNode=o;let r=E.nextNode(),a=0,c=0,l=n[0];for(;l!==void 0;){if(a===l.index){let d;l.type===2?d=new z(r,r.nextSibling,this,t):l.type===1?d=new l.ctor(r,l.name,l.strings,this,t):l.type===6&&(d=new It(r,this,t)),this._$AV.push(d),l=n[++c]}a!==(l==null?void 0:l.index)&&(r=E.nextNode(),a++)}return E.currentNode=C,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},z=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=O(this,t,s),j(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==q&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Hs(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&j(this._$AH)?this._$AA.nextSibling.data=t:this.T(C.createTextNode(t)),this._$AH=t}$(t){var r;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=Y.createElement(ke(n.h,n.h[0]),this.options)),n);if(((r=this._$AH)==null?void 0:r._$AD)===o)this._$AH.p(s);else{let a=new Nt(o,this),c=a.u(this.options);a.p(s),this.T(c),this._$AH=a}}_$AC(t){let s=ye.get(t.strings);return s===void 0&&ye.set(t.strings,s=new Y(t)),s}k(t){Bt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let r of t)o===s.length?s.push(n=new e(this.O(G()),this.O(G()),this,this.options)):n=s[o],n._$AI(r),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=ue(t).nextSibling;ue(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},P=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(t,s=this,n,o){let r=this.strings,a=!1;if(r===void 0)t=O(this,t,s,0),a=!j(t)||t!==this._$AH&&t!==q,a&&(this._$AH=t);else{let c=t,l,d;for(t=r[0],l=0;l<r.length-1;l++)d=O(this,c[n+l],s,l),d===q&&(d=this._$AH[l]),a||=!j(d)||d!==this._$AH[l],d===h?t=h:t!==h&&(t+=(d??"")+r[l+1]),this._$AH[l]=d}a&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ot=class extends P{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},Pt=class extends P{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},Lt=class extends P{constructor(t,s,n,o,r){super(t,s,n,o,r),this.type=5}_$AI(t,s=this){if((t=O(this,t,s,0)??h)===q)return;let n=this._$AH,o=t===h&&n!==h||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==h&&(n===h||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},It=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){O(this,t)}};var Mt=Ht.litHtmlPolyfillSupport;Mt==null||Mt(Y,z),(Ht.litHtmlVersions??=[]).push("3.3.3");var _e=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let r=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new z(t.insertBefore(G(),r),r,void 0,s??{})}return o._$AI(e),o};var Ft="sheet";function Ds(){history.state!==Ft&&history.pushState(Ft,"")}function xe(e){Ds(),e.showModal()}function bo(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Ft&&history.back(),!1)}var it="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",Ae=new RegExp(it,"u"),Fs=`${it}+(?:[ \u200C\u200D]${it}+)*`,Us="\u2068$&\u2069",Ws=["view","page","remark","error","kept_list","kept_match","league","challenge","challenges"],Ut=new Set,Gs=/^(\w*name|speaker|owner|members|room)$/,Se=new Set;function Te(e){let t=JSON.parse(e);if(Re(t),Ae.test(e)&&Ws.includes(t.type)){let s=[...Ut].filter(n=>Ae.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${js(n)}(?! ?${it})`);Me(t,new RegExp([...s,Fs].join("|"),"gu"))}return t}function Ee(e){return Ut.has(e.replace(/[\u2068\u2069]/g,""))}function Ce(e){return Se.has(e)}function Re(e){var t;for(let[s,n]of Object.entries(e))Gs.test(s)&&((t=String(n).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Se.add(o))),Ne(e,s)&&typeof n=="string"?Ut.add(n):n&&typeof n=="object"&&Re(n)}function Me(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",r=s==="text"&&"speaker"in e;o||r||Ne(e,s)||(typeof n=="string"?e[s]=n.replace(t,Us):n&&typeof n=="object"&&Me(n,t))}}function Ne(e,t){return t==="name"&&"seat"in e}function js(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var Oe=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",at=new WeakSet,Wt=new WeakMap,X=new MutationObserver(Pe);function k(e,t){X.observe(t,{subtree:!0,childList:!0,characterData:!0}),Pe(X.takeRecords()),_e(e,t);let s=X.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(Le),X.takeRecords(),qs(t)}function qs(e){for(let t of e.querySelectorAll(Oe))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(Oe)&&!Ee(t.textContent??"");t.translate!==s&&(t.translate=s)}}function Pe(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:r}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],c=n?a.indexOf(n)+1:0;a.splice(c,o.length,...r),t.set(s,a)}t.forEach((s,n)=>Ys(n,s)),X.takeRecords()}function Ys(e,t){for(let n of e.childNodes)t.includes(n)||at.add(n);let s=e.firstChild;for(let n of t.filter(o=>!at.has(o)))n instanceof Text&&n.parentNode===null?(Wt.set(n,n.data||(Wt.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>at.has(n)&&n.parentNode!==e)&&Le(e)}function Le(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])at.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=Wt.get(t)??"")}var w=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(n=>s.addEventListener("close",n)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",n=>{n.target===s&&this.close()}),document.body.append(s),xe(s)}show(t,s){let n=i`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),k(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var zs=3;function ct(e,{isBrief:t=!1}={}){if(e.failures===0)return h;let s=i`
<small>
Check that your Wi-Fi or network is the one that worked, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return i`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=zs&&!t?s:h}
</div>`}var Gt="mastermind:",lt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(Gt+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(Gt+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(Gt)))t.removeItem(s)}catch{}}},m=new lt(()=>localStorage),_=new lt(()=>sessionStorage);var L=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};function ht(e){m.remember("saved-card",e)}function Xs(e){return m.recall("saved-card")===e}function Ie(e,t){return Xs(e)?h:i`
<div class="card reminder" role="note">
<p>
<strong>Your card is a secret key to your results.</strong>
Save it, in case this browser forgets.
</p>
<button @click=${t}>Save my card</button>
</div>`}var jt=4;function He(e,t){if(e.length===0)return h;let s="";e.forEach((o,r)=>{for(let a of o.matchAll(/1+/g)){let c=a[0].length;s+=`M${a.index+jt} ${r+jt}h${c}v1h-${c}z`}});let n=e.length+2*jt;return i`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}function Be(){let e=[..."RYBG"].map(t=>i`<span class="peg" data-symbol=${t} data-color=${t}>${t}</span>`);return i`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}var zt="button, a, label, summary, [data-clickable]",R=null,Fe=0,Xt=new Set,dt=new Map,V=!1,De=0;function mt(e){let t=ut();e();for(let{control:s,meaning:n,box:o}of ut()){let r=t.filter(c=>K(c.box,o)),a=r.some(c=>c.meaning===n&&K(c.box,Qs(o)));r.length>0&&!a&&!pt(s)&&Vs(s)}J()}function Vs(e){let t=()=>{dt.delete(e),J()};clearTimeout(dt.get(e)),dt.set(e,setTimeout(t,600))}function Ks(e){if(Js(e)){je(e);return}let t=Ge(e);(!qt(e)||t&&pt(t))&&(V=!1);let s=qt(e)&&t?t.getBoundingClientRect():Vt(e,16),n=ut().filter(o=>K(o.box,s)).filter(o=>o.control!==t||pt(t)).map(o=>o.meaning);Yt(),R={box:s,awake:n},Fe=setTimeout(Yt,600),J()}function Js(e){if(e.target instanceof HTMLDialogElement)return R!==null&&K(R.box,Vt(e,0));let t=Ge(e);return t!==null&&We(t)&&!(qt(e)&&pt(t))}function qt(e){return e.detail===0}function Zs(e){e.key==="Enter"?e.repeat||V?je(e):(V=!0,clearTimeout(De),De=setTimeout(()=>V=!1,600)):e.key!==" "&&Ue()}function Ue(){V=!1,Yt()}function Yt(){clearTimeout(Fe),R=null,Xt.clear(),J()}function J(){if(R)for(let{control:e,meaning:t,box:s}of ut())K(s,R.box)&&!R.awake.includes(t)&&Xt.add(e);for(let e of document.querySelectorAll(`${zt}, [aria-disabled]`))We(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function ut(){return[...([...document.querySelectorAll("dialog[open]")].pop()??document).querySelectorAll(zt)].map(s=>{let{action:n,subject:o}=s.dataset,r=n||o?`${n} ${o}`:s;return{control:s,meaning:r,box:s.getBoundingClientRect()}})}function We(e){return Xt.has(e)||dt.has(e)}function pt(e){return e.matches("[data-harmless], label")}function Ge({target:e}){return e instanceof Element?e.closest(zt):null}function je(e){e.preventDefault(),e.stopImmediatePropagation()}function Vt({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function Qs({left:e,top:t,right:s,bottom:n}){return Vt({x:(e+s)/2,y:(t+n)/2},0)}function K(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Fo(){addEventListener("click",Ks,{capture:!0}),addEventListener("keydown",Zs,{capture:!0}),addEventListener("input",Ue,{capture:!0}),new MutationObserver(J).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var ft="?",Z="",tn=new Map([["x","exact"],["o","partial"],["-","miss"]]);function y(e,t,{held:s=!1,mark:n="",isLit:o,isMarkLit:r,onClick:a}={}){let c=/[A-Z]/.test(t),l=c&&I(e,t)!==t,d=tn.get(n),u=d?i`<span class="mark ${d}" ?data-lit=${r}></span>`:h;return i`<span class="peg" data-symbol=${t} data-color=${l?t:h}
?data-letter=${c&&!l} ?data-held=${s}
?data-lit=${o} ?data-clickable=${a} @click=${a}>${t}${u}</span>`}function I(e,t){var s;return t===Z?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===ft?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function b(e,t,s=n=>y(e,n)){return i`<span class="pegs" role="img" aria-label=${Kt(e,t)}>${t.map(s)}</span>`}function Kt(e,t){return t.map(s=>I(e,s)).join(", ")}function Go(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?ft:Z)}function qe(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var Jt="wrong_server_password",en=[Jt,"server_password_required","too_many_attempts","link_lost","too_long"],A=null;async function Q(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let n=`password:${e.server}`,o=async c=>{let l=await e.request({...t,server_password:c});return(l==null?void 0:l.code)===Jt?m.remember(n,null):Zt(l)||m.remember(n,c),l},r=m.recall(n),a=r?await o(r):s;return a===s||(a==null?void 0:a.code)===Jt?sn(s,o):a}function Zt(e){return en.includes((e==null?void 0:e.code)??"")}function sn(e,t){return new Promise(s=>{A===null&&nn(e),A={send:t,settle:s}})}async function nn(e){let t=new w,s=Promise.resolve(e),n=!1;async function o(c){if(c.preventDefault(),n||A===null)return;let l=c.target.querySelector("input");n=!0,r(""),s=A.send(l.value);let d=await s;n=!1,d&&Zt(d)?(r(d.message),l.focus(),l.select()):t.close()}function r(c){let l=i`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">Server's password
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${c?i`<p class="bad" role="alert">${c}</p>`:h}
<button class="primary">Continue</button>
<p class="muted">This browser will remember it. Your guests do not need it.</p>
</form>`;t.show("A password is needed",l)}r(""),await t.closed;let a=await s;A==null||A.settle(Zt(a)?e:a),A=null}var tt="cardchanged";function H(){return m.recall("cards")??{}}function M(e){return H()[e]}function Ye(){return Object.keys(H()).length>0}function ze(e){return Object.keys(H()).some(t=>t!==e)}function gt({server:e="",card:t}){m.remember("cards",{[e]:t,...H()}),dispatchEvent(new Event(tt))}function Qt(e){let{[e]:t,...s}=H();t&&(m.remember("refused-cards",[...$t(),t]),m.remember("cards",s))}function $t(){return m.recall("refused-cards")??[]}async function Xe(e,t){let s=M(e.server),n=await Q(e,{...t,card:s});return(n==null?void 0:n.code)!=="bad_card"?n:(Qt(e.server),Q(e,t))}function te(){m.forgetAll(),_.forgetAll(),dispatchEvent(new Event(tt))}function Ve(e,t){let s=H(),n=$t();s[e]&&te(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",n),dispatchEvent(new Event(tt))}function v(){return m.recall("peg-style")??{colorblind:!1,shapes:!1}}function N(e){m.remember("peg-style",e),yt()}function yt(){let{colorblind:e,shapes:t}=v();document.documentElement.toggleAttribute("data-colorblind",e),document.documentElement.toggleAttribute("data-shapes",t)}function Ke(e,{card:t,peg_style:s}){s&&t===M(e)&&!v().isUnsent&&N(s)}var Ze=["view"],ee=100,Je=[250,500,1e3,2e3,3e3],on=5e3,rn=1e3,an=4e3,cn=4e3,ln=4096,hn={code:"too_long",message:"That is too long to send. Shorten it."},dn=1012,un=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),bt={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},B=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new L;#i;constructor(t){this.#i=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#l()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#y()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#c(ee)}),this.#c(ee)}stop(){this.#r.removeAll(),this.#y()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#a(t):Promise.resolve(bt)}#a(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>ln?Promise.resolve(hn):((o=this.#t)==null||o.send(n),new Promise(r=>this.#e.set(s,r)))}#c(t){this.#y(),this.#f(t,()=>this.#p())}#l(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),rn),this.#c(ee)}#p(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#m(s),s.onmessage=n=>this.#g(Te(n.data)),s.onclose=n=>this.#$(n.code),this.#t=s,this.#f(on,()=>this.#h())}async#m(t){this.#u();let s=await this.#a({type:"hello"});t===this.#t&&(s?this.#h():this.#i.opened())}#g(t){this.failures=0,this.#u(),t.type==="card"&&Ke(this.server,t),t.type==="done"?this.#d(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#d(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#i.received(t)}#d(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#u(){this.#f(an,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#f(cn,()=>this.#h())})}#$(t){var n,o;let s=un.get(t);s?(this.stop(),(o=(n=this.#i).dismissed)==null||o.call(n,s)):t===dn?this.#c(0):this.#h()}#h(){let t=Je[Math.min(this.failures,Je.length-1)];this.failures+=1,this.#c(t*(.5+Math.random()/2)),this.#i.failed()}#y(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#d(s,bt);return t}#f(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var D=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new B({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:M(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(r=>{this.#s=r,Q(this.connection,{...t,card:s}).then(r)});return{replies:this.#t,refusal:o}});return this.#e=n,n}async askAsMe(t){var n;if(await this.#e,this.server!==null&&this.card!==void 0){let o=await this.ask(t,this.card);if(((n=o.refusal)==null?void 0:n.code)!=="bad_card")return o;Qt(this.server)}let s=await this.ask({type:"new_card"},"");return s.refusal?s:(gt({server:this.connection.server,card:s.replies[0].card}),this.ask(t,this.card??""))}};var wt=null;function pr(){let e=()=>{yt(),se()};e(),addEventListener(tt,e),addEventListener("storage",yt)}async function se(){return wt===null&&v().isUnsent&&Ye()&&(wt=new Promise(e=>{let t=async()=>{let n=await pn(s);n!==bt&&(s.connection.stop(),wt=null,e((n==null?void 0:n.message)??""))},s=new D({opened:t,failed:()=>{}})})),wt??""}async function pn(e){for(;v().isUnsent&&e.card;){let{colorblind:t,shapes:s}=v(),n={colorblind:t,shapes:s},{refusal:o}=await e.ask({type:"set_peg_style",style:n},e.card);if(o)return o;v().colorblind===t&&v().shapes===s&&N(n)}return null}function et(e){return e[e.length-1]}function S(e,t,s=[]){let n=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return i`
<span class="keys counted" aria-hidden="true">
${n}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let r=Array(e.pegs).fill("hole");return r.fill("exact",0,n).fill("partial",n,n+o),t&&n+o===0&&e.miss_mark&&(r[0]="none"),i`
<span class="keys" data-keys=${e.keys} aria-hidden="true">
${r.map((a,c)=>i`<span class="key ${a}" ?data-lit=${s.includes(c+1)}></span>`)}
</span>`}function yr(e,t){let s=et(t.rows);return s===void 0?h:i`${S(e,s.clue)}<span class="unseen">${vt(s)}</span>`}function vt(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function Qe(e){var o,r;let n=((((o=e.clue)==null?void 0:o.text)??vt(e)).match(/[^,]+,?/g)??[]).map(a=>i`<span class="phrase">${a.trim()}</span> `);return(r=e.clue)!=null&&r.spoken?i`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function br(e){if(e.by_place)return i`
<p class="legend">
${F("mark exact","Tick:",e.exact_meaning)}
${F("mark partial","Arrows:",e.partial_meaning)}
${F("mark miss","Dash:",e.miss_meaning)}
</p>`;let[t,s]=e.keys==="flags"?["Green:","Yellow:"]:["Black:","White:"],n=(o,r)=>/^[xo]$/.test(o)?`${o} = ${r}`:r;return i`
<p class="legend" data-keys=${e.keys}>
${F("key exact",t,n(e.exact_mark,e.exact_meaning))}
${F("key partial",s,n(e.partial_mark,e.partial_meaning))}
${e.miss_mark?F("key none",`${e.miss_mark}:`,e.miss_meaning):h}
</p>`}function F(e,t,s){return i`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function ts(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}function vr(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var mn=["repeats","clues"];async function xr(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function es(e,t,s,n){var c;let o=l=>n(l.target.value),r=t.map(l=>i`
<option value=${l.value} .selected=${l.value===s}>${l.label}</option>`),a=(c=t.find(({value:l})=>l===s))==null?void 0:c.description;return i`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${r}</select>
${a?i`<small class="help">${a}</small>`:h}
</label>`}function fn(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var ss=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:r})=>r==="rules")){let r=(n==null?void 0:n.sheet[o.key])??null;r!==null&&r!==this.#a(o)&&(this.rules[o.key]=r)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#p()}draw(t,s){return i`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){let s=t.some(({scope:o})=>o==="room"),n=t.filter(({scope:o})=>!s||o!=="solo");return i`<div class="fields">${n.map(o=>this.#g(o))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return es("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#i(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#a({key:t,default:s}){let n=this.#i,{pegs:o,colors:r,symbols:a,repeats:c}=this.rules;if(t==="guesses"){let l=r||!a,d=`${o??n.pegs}x${r??n.colors}`;return l?this.#s.usual_guesses[this.#i.name][d]??null:null}return t==="guess_repeats"?c??n.guess_repeats:n[t]??s}#c({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#l(t,s){let{part:n,key:o}=t,r=mn.includes(o)&&s===this.#a(t);for(let a of[this[n],this.#t[n]])a[o]=r?null:s,delete a[t.resets];this.#p(),this.#o()}#p(){for(let{key:t}of this.#s.fields.filter(s=>this.#m(s)))delete this.settings[t]}#m({only_in_mode:t}){return t!==""&&t!==this.mode}#g(t){let s=this.#c(t);if(this.#m(t))return h;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#i.repeats))return h;switch(t.kind){case"choice":return es(t.label,t.choices,s??this.#a(t),n=>this.#l(t,n));case"switch":return this.#$(t,!!(s??this.#a(t)));case"text":return this.#d(t,s);default:return this.#h(t,s)}}#d(t,s){let n=o=>this.#l(t,o.target.value.trim()||null);return i`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#u(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#u(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#a(t)??"auto"}#$(t,s){return i`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#l(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#h(t,s){let n=d=>{let u=d.target;this.#l(t,u.value===""?null:u.valueAsNumber)},o=d=>{fn(d.target),this.#e.add(t.key),this.#o()},r=()=>{this.#e.delete(t.key),this.#o()},a=i`<small class="help">${t.help}</small>`,c=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,l=i`<small class="help bad" role="alert">${c}</small>`;return i`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??h} max=${t.most??h}
placeholder=${this.#u(t)}
.value=${String(s??"")} @input=${r} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?l:h}
${t.part==="settings"?a:h}
</label>`}};var Cr=5;function gn(e,t,s,{isCited:n,highlights:o=[],isDiscussed:r,onPegClick:a}={}){var f;let c=o.filter(g=>g.row===s),l=c.flatMap(g=>g.pegs),d=c.flatMap(g=>g.marks),u=Array(e.pegs).fill(t.clue?ft:Z),p=((f=t.clue)==null?void 0:f.places)??"",$=(g,ot)=>y(e,g,{mark:p[ot],isLit:l.includes(ot+1),isMarkLit:d.includes(ot+1),onClick:a?()=>a(ot,g):void 0});return i`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n||c.length>0}
?data-lit-pegs=${l.length>0} ?data-discussed=${r}>
<span class="turn">${s}</span>
${b(e,t.code?[...t.code]:u,$)}
${p?h:S(e,t.clue,d)}
<span class="words">
${p?i`<span class="unseen">${vt(t)}</span>`:Qe(t)}
${t.note?i`<bdi class="note">${t.note}</bdi>`:h}
</span>
</li>`}function Rr(e,t,s,n){return i`
<li class="row sent" ?data-tried=${s===null}>
<span class="turn">${s}</span>
${b(e,[...t])}
${kt(e)}
<span class="words">${n}</span>
</li>`}function $n(e,t){return i`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${b(e,Array(e.pegs).fill(Z))}
${kt(e)}
</li>`}function kt(e){return e.by_place?h:S(e,null)}function Mr({rules:e,round:t},s,n){let o=s.rows.slice(-n),r=yn(s)-o.length+1,a=o.map((f,g)=>gn(e,f,r+g)),l=s.rows.some(f=>f.clue)?ns(s):t==null?void 0:t.boards.some(ns);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push($n(l?ts(e):e,r+a.length));let d=r-1,u=`${d} earlier ${d===1?"row":"rows"} not shown`,p=s.finished||a.length>=e.guesses,$=i`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return i`
${d>0?i`<p class="shortened">${u}</p>`:h}
<ol class="rows small" ?data-clues-only=${l}>${a}</ol>
${d>0||p?h:$}`}function yn(e){return e.rows_left_out+e.rows.length}function ns({rows:e}){return e.some(t=>t.clue&&!t.code)}function Nr(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function Or({team:e}){return e.length>0}var bn=7;function Br(e,t,s,n){let o=(r,a)=>y(t,r,{held:e.draft.held.includes(a),onClick:()=>e.edit(c=>c.takeBack(a))});return i`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${b(t,e.draft.pegs,o)}
${kt(t)}
<span class="words">${n.replace(/:$/,"")}</span>
</li>`}function Dr(e,t){let s=t.symbols.length,n=s>bn?Math.ceil(s/2):s,o=t.symbols.map(({symbol:r})=>{let a=e.draft.crossed.includes(r),c=l=>{l.preventDefault(),e.edit(d=>d.toggleCrossed(r))};return i`
<button class="swatch" aria-label=${I(t,r)} ?data-crossed=${a}
title=${a?"crossed off":h} data-harmless @contextmenu=${c}
@click=${()=>e.edit(l=>l.place(r))}>${y(t,r)}</button>`});return i`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function Fr(e,t){let s=e.draft.isFull&&e.draft.sent===null;return i`
<div class="answer">
<button data-harmless @click=${()=>e.edit(n=>n.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}function Gr({name:e,color:t},s=""){return i`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function wn({name:e,extras:t}){return t?`${e} (${t})`:e}function jr({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":vn(e.filter(o=>s.includes(o.seat)))}function vn(e){return e.map(wn).join(", ")}function qr(e){return e?i`<small class="small-print"><bdi>${e}</bdi></small>`:h}var _t=5;function Xr(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=et(t.filter(u=>u.matches(".played, .sent, .current")))??t[0],n=t.filter(u=>u.matches("[data-cited]")),o=[...new Set([...n,s])],r=o.reduce((u,p)=>u+p.offsetHeight,0),a=s.matches("[data-discussed]")?[s]:n;e.style.removeProperty("--spare");let c=r+2*_t<=e.clientHeight?o:a,l=c.slice(0,-1);_n(t,l),l.length>0&&(e.scrollTop=0),xn(e,et(c)??s);let d=t.filter(u=>!c.includes(u));for(let u of l)kn(e,u,d)}function kn(e,t,s){let n=t.getBoundingClientRect().bottom,r=s.map(a=>a.getBoundingClientRect()).find(({top:a,bottom:c})=>a+1<n&&n<c-1);r&&(e.style.setProperty("--spare",`${r.height}px`),e.scrollTop+=r.bottom-n)}function _n(e,t){let s=-_t;for(let n of e){let o=t.includes(n);n.toggleAttribute("data-pinned",o),n.style.top=o?`${s}px`:"",s+=o?n.offsetHeight:0}}function xn(e,t){let s=t.getBoundingClientRect(),n=e.getBoundingClientRect(),o=Math.max(0,s.bottom+_t-n.bottom),r=Math.max(0,n.top-s.top+_t);e.scrollTop+=o-r}function Vr(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var An=4e3,os=0,st=null;function Qr({text:e,url:t,isMain:s}){let n=[e,t].filter(Boolean).join(`
`),o={text:e||void 0,url:t||void 0},r=a=>a.currentTarget;return i`
<div class="share">
<button type="button" class=${s?"primary":""}
@click=${a=>Sn(r(a),o,n)}>Share</button>
<button type="button" @click=${a=>En(r(a),n)}>Copy</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function Sn(e,t,s){try{await navigator.share(t)}catch(n){let o=n instanceof DOMException&&n.name==="AbortError";xt(e,o?h:Tn(s))}}function Tn(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return i`
<a class="button" href="sms:?&body=${t}">Text message</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">E-mail</a>
<p class="muted">For another app, use Copy and paste it there.</p>`}async function En(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!Cn(e,t)){let s=i`<textarea readonly rows="3" .value=${t}></textarea>`;xt(e,i`<label class="field">Select this, and copy it yourself. ${s}</label>`);return}}xt(e,i`<p class="copied">Copied</p>`),os=setTimeout(()=>xt(e,h),An)}function Cn(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let n=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),n}function xt(e,t){var s;clearTimeout(os),st&&k(h,st),st=(s=e.parentElement)==null?void 0:s.lastElementChild,k(t,st),t!==h&&st.scrollIntoView({block:"nearest"})}var rs=/^[A-Z0-9]$/,Rn=/^(?:Key|Digit)(.)$/;function ei({target:e,ctrlKey:t,metaKey:s,altKey:n}){return!(t||s||n||e.closest("input"))}function si(e,t,s){var r;let n=s.target,o=Nn(t,s);if(s.key==="Enter"&&!n.closest("button, a"))(r=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||r.click();else if(e.isComposing&&s.key==="Backspace")e.edit(a=>a.takeBackLast());else if(e.isComposing&&is(t,o))e.edit(a=>a.place(o));else if(e.isComposing&&rs.test(o))e.notify({text:`There is no peg "${o}". Choose one of those below.`,tone:"bad"});else return;Mn(s)}function Mn(e){e.preventDefault(),e.target.blur()}function ni(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function Nn(e,{key:t,code:s}){var o;let n=t.toUpperCase();return is(e,n)||rs.test(n)?n:((o=Rn.exec(s))==null?void 0:o[1])??n}function is(e,t){return e.symbols.some(s=>s.symbol===t)}function ne(e){return[m.recall(`pass:${e}`)??[]].flat()}function On(e,t){let s=ne(e),n=s.find(({card:r})=>r===t.card),o=s.filter(r=>r.card&&r!==n);m.remember(`pass:${e}`,[...o,{...n,...t}])}function ai(e,t){let s=ne(e).filter(n=>n.card!==t);m.remember(`pass:${e}`,s)}function ci(e){return _.recall(`visit:${e}`)??{}}function Pn(e,t){_.remember(`visit:${e}`,t)}function as({room:e,token:t,card:s,server:n}){gt({server:n,card:s}),On(e,{token:t,card:s,server:n}),Pn(e,{card:s,seated:!0}),m.remember("last-room",e)}function nt(){let e=m.recall("last-room");return ne(e).some(({token:t})=>t)?String(e):null}function li(e){nt()===e&&m.remember("last-room",null)}var At=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new D({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#r(t),this.offered!==null&&this.mine===null&&await this.#n(),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||nt()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&Ve(s.server,t.card),t.peg_style&&N(t.peg_style),this.typed&&ht(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;te(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),await this.#n(),this.#t!==void 0&&await this.#o(this.#t),this.#e.redraw()}async#n(){if(this.card!==void 0){let{replies:t,refusal:s}=await this.asker.ask({type:"show_card"},this.card);this.mine=t[0]??this.mine,this.problem=(s==null?void 0:s.message)??""}}async#o(t){await this.#r(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#r(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function cs(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var ls="My Mastermind card",hs=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function oe({card:e,qr:t}){let s=e.split("-").map(n=>i`<span>${n}</span> `);return i`
<div class="card-face">
<p class="code">${s}</p>
${He(t,"QR code of your card")}
</div>`}function ds({card:e,link:t}){let s=[ls,"",e,"",...hs,"",t??"",""].join(`
`);cs({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function us(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=hs.map(r=>i`<p>${r}</p>`);k(i`<h1>${ls}</h1>${oe(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var Ln={mine:{title:"My card",draw:In},type:{title:"I have a card",draw:Fn},take:{title:"Use this card?",draw:Un},forget:{title:"Not you?",draw:Wn}},re=i`<p class="muted" role="status">Asking the server…</p>`;async function St(e,t={}){let s=new w,n=()=>{let{title:r,draw:a}=Ln[o.step],c=i`
<div class="sheet-body my-card">
${ct(o.asker.connection)}
${a(o,s)}
</div>`;s.show(r,c)},o=new At(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function In(e,t){let s=i`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return i`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?Bn(e,e.mine,t):Hn(e)}
${e.options.inRoom?h:s}
${Dn()}`}function Hn({asker:e,card:t,problem:s}){return s?i`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?i`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:re}function Bn(e,t,s){let n=r=>()=>{ht(t.card),r()},o=i`
${oe(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return i`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:h}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>us(t,s.closed))}>Print it</button>
<button @click=${n(()=>ds(t))}>Save it as a file</button>
</div>`}function Dn(){let e=$t();return e.length===0?h:i`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>i`<li class="address">${t}</li>`)}</ul>
</details>`}function Fn(e){return i`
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
${e.mistake?i`<p class="bad" role="alert">${e.mistake}</p>`:h}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function Un(e,t){if(e.offered===null)return re;let s=i`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${ps(e)}`;return i`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:h}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function Wn(e,t){let{asker:s,card:n,mine:o,problem:r}=e;if(!(o!==null||r!==""||s.server!==null&&!n)&&s.connection.failures===0)return re;let c=i`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return i`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${ps(e)}
${s.server!==null&&ze(s.server)?c:h}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function ps(e){return e.mayHaveResults?e.mine===null?i`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:i`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:h}var Gn=2e3,ms="Welcome back! Your card worked. You can carry on where you left off.",fs="Player",jn=["bad_name","too_long"],Tt=class{rooms=null;problem="";opening=null;hasResults=!!m.recall("has-results");welcome=_.recall("welcome");newGame=null;#t=!1;#e=null;#s;constructor(t){this.app=t,this.connection=new B({opened:()=>this.#i(),received:s=>this.#c(s),failed:()=>t.redraw()}),this.connection.start(),this.#s=setInterval(()=>this.#a(),Gn),document.title="Mastermind",this.welcome&&_.remember("welcome",null),location.search==="?play"&&(history.replaceState(null,"","/"),this.playComputer())}close(){var t;this.#t=!0,(t=this.newGame)==null||t.close(),this.connection.stop(),clearInterval(this.#s)}get card(){return M(this.connection.server)}async showNewGame(t){let{NewGameSheet:s}=await this.app.part("new-game");this.#t||(this.problem="",this.newGame??=new s(this),this.newGame.show(t))}async showCard(t){await St(t,{onChange:s=>this.#n(s)}),this.app.redraw()}#n(t){t&&_.remember("welcome",ms),scrollTo(0,0),this.app.route(),this.app.announce(t?ms:"The card is forgotten.")}playComputer({role:t="breaker",rules:s,settings:n}={},o=void 0){let r=m.recall("name")||fs,a=o?[{type:"add_computer",level:o}]:[],c={name:r,role:t,rules:s,settings:{...n,solo:!0}};this.open(c,...a,{type:"start"})}open(t,...s){this.opening=[{type:"create",...t,features:Ze},...s],this.problem="",this.app.redraw(),this.connection.isOpen&&this.#o()}giveUp(){this.connection.isOpen||(this.opening=null),this.problem="",this.app.redraw()}async#o(){if(this.opening===null)return;let{name:t,settings:s}=this.opening[0];for(let n of this.opening){let o=await this.#r(n);if(s.solo&&jn.includes((o==null?void 0:o.code)??"")&&(o=await this.#r({...n,name:fs})),o){this.problem=o.message;break}}this.opening=null,this.#e&&!s.solo&&!s.local&&m.remember("name",t),this.#e?(scrollTo(0,0),this.app.go(`/${this.#e}`)):this.app.redraw()}#r(t){let{connection:s}=this;return t.type==="create"?Xe(s,t):s.request(t)}#i(){this.rooms!==null&&this.app.reloadIfStale(),this.card===void 0?this.hasResults=!1:this.opening===null&&this.connection.request({type:"show_card",card:this.card}),mt(()=>this.app.redraw()),this.#a(),this.#o()}#a(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}#c(t){t.type==="rooms"?(this.rooms=t.rooms,mt(()=>this.app.redraw())):t.type==="seated"?(this.#e=t.room,as(t)):t.type==="card"&&(this.hasResults=t.has_results,m.remember("has-results",t.has_results),mt(()=>this.app.redraw()))}};function gs(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}var qn=" *[A-Za-z0-9]{1,12} *",$s=4;function bs(e){return i`
<section class="card friends" aria-labelledby="friends-title">
<h2 id="friends-title">With friends</h2>
<form class="code-box" @submit=${s=>{s.preventDefault();let n=new FormData(s.target).get("code");e.app.go(`/${String(n).trim().toUpperCase()}`)}}>
<label class="field">Room code
<input name="code" required pattern=${qn} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
<div class="pair">
<button aria-haspopup="dialog" @click=${()=>e.showNewGame("room")}>Open a room</button>
<a class="button" href="/challenge">Send a challenge</a>
</div>
${Yn(e.rooms)}
</section>`}function Yn(e){if(e===null)return i`<p class="help">Looking for open rooms…</p>`;let t="To join a class, use its room code or its QR code.";if(e.length===0)return i`<p class="help">No room is listed yet. ${t}</p>`;let s=e.slice($s),n=i`<details><summary>More rooms</summary>${ys(s)}</details>`;return i`
<h3>Open rooms</h3>
${ys(e.slice(0,$s))}
${s.length>0?n:h}
<p class="help">${t}</p>`}function ys(e){let t=e.map(s=>i`
<li>
<a href="/${s.room}" data-subject=${s.room}>
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${gs(s)}</small>
</a>
</li>`);return i`<ul class="room-list">${t}</ul>`}var vs="Colors and shapes",zn={R:"red",Y:"yellow",B:"blue",G:"green",P:"purple",W:"white",O:"orange",C:"cyan",M:"magenta",L:"lime",T:"teal",K:"black"},ws={symbols:Object.entries(zn).map(([e,t])=>({symbol:e,name:t}))};function ks(){return i`<button @click=${Xn}>${vs}</button>`}async function Xn(){let e=new w,t="",s=()=>e.show(vs,Vn(n,t)),n=async r=>{N({...v(),...r,isUnsent:!0}),s(),t=await se(),s()},o=new L;o.add(window,"storage",s),s(),await e.closed,o.removeAll()}function Vn(e,t){let s=(r,a)=>i`
<label class="switch">
<input type="checkbox" .checked=${v()[r]} @change=${()=>e({[r]:!v()[r]})}>
${a}
</label>`,n=ws.symbols.map(({symbol:r,name:a})=>i`
<li><span class="pegs" aria-hidden="true">${y(ws,r)}</span>${a}</li>`),o=i`<p class="bad" role="alert">Only this browser has your choice. ${t}</p>`;return i`
<div class="sheet-body">
<p>Do some pegs look alike? Try one of these, or both.</p>
<div>
${s("colorblind","Colors for color blindness")}
${s("shapes","A shape on each peg")}
</div>
<ul class="peg-samples">${n}</ul>
${t?o:h}
<p class="help">Only you see this. Your card brings it to your other devices.</p>
</div>`}var Et={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},_s="RYBG",Kn=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:_s,exact:4,partial:0}}];function Jn(e){let t=new w,s=()=>{t.close(),e==null||e()},n=i`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${qe(Et)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${b(Et,[..._s])}</div>
</section>
${Kn.map(Zn)}
${e?i`<button @click=${s}>This game's rules</button>`:h}
</div>`;t.show("How to play",n)}function Zn({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return i`
<section>
<div class="picture">
${b(Et,[...t])}
${S(Et,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function xs(){return i`<button @click=${()=>Jn()}>How to play</button>`}function Ss(e){let t=[Ct("Choose the game",()=>e.showNewGame("solo")),Ct("Pass and play",()=>e.showNewGame("local")),U("Puzzles","/puzzle"),U("Training","/train"),U("Let the computer guess your code","/maker"),U("Help at a real board","/assist")],s=[U("Your matches","/my/matches"),Ct("My card",()=>e.showCard("mine"))],n=[xs(),ks(),U("Statistics","/stats"),Ct("I have a card",()=>e.showCard("type")),...e.card===void 0?[]:s];return i`<nav aria-label="Everything else">${As("More to play",t)}${As("For you",n)}</nav>`}function As(e,t){return i`<div><h2>${e}</h2><ul>${t.map(s=>i`<li>${s}</li>`)}</ul></div>`}function U(e,t){return i`<a class="button" href=${t}>${e}</a>`}function Ct(e,t){return i`<button aria-haspopup="dialog" @click=${t}>${e}</button>`}var Qn="M6.5 4v12l10-6z",to="M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11",eo="M3 4.5h14V17H3zM3 9h14M7 2v4M13 2v4";function Ts(e){let t=new Tt(e),s=!1;return{draw:()=>so(t),settle:()=>{var o,r;(o=t.newGame)==null||o.redraw(),s||(s=!0,(r=document.querySelector("h1"))==null||r.focus({preventScroll:!0}))},close:()=>t.close()}}function so(e){var r;let{card:t,hasResults:s}=e,n=nt(),o=i`<a class="button way-back" href="/${n}">Back to your game in ${n}</a>`;return i`
<div class="home">
<header>
<h1 tabindex="-1">${Be()}</h1>
<p class="muted greeting">Can you break the secret code?</p>
${e.welcome?i`<p class="card good strong">${e.welcome}</p>`:h}
${n?o:h}
${t&&s?Ie(t,()=>e.showCard("mine")):h}
${(r=e.newGame)!=null&&r.isShown?h:no(e)}
</header>
<main>
<div class="doors">${oo(e)}</div>
${bs(e)}
</main>
${Ss(e)}
</div>`}function no({connection:e,problem:t}){return[ct(e),t?i`<p class="bad" role="alert">${t}</p>`:h]}function oo(e){let t=i`
<button aria-describedby="about-play" ?disabled=${e.opening!==null}
@click=${()=>e.playComputer()}>
${ie("#7fe0a0",ae(Qn))} Play the computer
<small id="about-play" aria-hidden="true">Find its secret code.</small>
</button>`,s=i`
<a class="button" href="/learn" aria-describedby="about-learn">
${ie("#ffd12e",ae(to))} Learn
<small id="about-learn" aria-hidden="true">
${e.hasResults?"Short lessons, one idea at a time.":"New here? Start with a lesson."}
</small>
</a>`,n=i`
<a class="button" href="/daily" aria-describedby="about-daily">
${ie("#a3c8ff",ae(eo))} Today's code
<small id="about-daily" aria-hidden="true">One a day, the same for everyone.</small>
</a>`;return e.hasResults?[t,s,n]:[s,t,n]}function ie(e,t){return i`<span class="badge" aria-hidden="true" .style=${`--color: ${e}`}>${t}</span>`}function ae(e){return i`<svg class="icon" viewBox="0 0 20 20"><path d=${e} /></svg>`}async function fa({label:e,warning:t}){let s=new w,n=!1,r=i`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,s.close()}}>${e}</button>
</div>
</div>`;return s.show("Are you sure?",r),await s.closed,n}var Es=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:`Fill all ${this.pegs.length} places first.`,tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,r;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((r=this.hint)==null?void 0:r.position)!==Cs(t)&&(this.hint=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!ro(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let n=((o=ce(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:n,position:Cs(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function ro(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let r=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||r.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=ce(t);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function ce(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function Cs({round:e}){let t=ce(e);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,t==null?void 0:t.rows.map(({code:s})=>s)])}function wa(e,t,s,n){let{held:o}=e.draft,r=[...s].map((a,c)=>i`
<button class="swatch" aria-label="Place ${c+1}, ${I(t,a)}"
aria-pressed=${o.includes(c)}
@click=${()=>e.edit(l=>l.toggleHeld(c,a))}>
${y(t,a,{held:o.includes(c)})}
</button>`);return Rs("Choose the pegs of the last guess that stay for the next.",r,n)}function va(e,t,s){let{crossed:n}=e.draft,o=t.symbols.map(({symbol:r,name:a})=>i`
<button class="swatch" aria-label=${a||r}
aria-pressed=${n.includes(r)} ?data-crossed=${n.includes(r)}
@click=${()=>e.edit(c=>c.toggleCrossed(r))}>
${y(t,r)}
</button>`);return Rs("This is a note to yourself. You can still play them.",o,s)}function Rs(e,t,s){return i`
<p class="muted">${e}</p>
<div class="marks">${t}</div>
<button class="primary" @click=${s}>Done</button>`}function xa(e){return i`
<button aria-label="Menu" aria-haspopup="dialog" @click=${e}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>`}var Ms=/(^|[\s(])([A-Z_]{2,})([.,:;!?)]*)(?=\s|$)/g;function le(e,t){let s=[],n=0;for(let{0:o,1:r,2:a,3:c,index:l}of t.matchAll(Ms))Ns(e,a)&&(s.push(t.slice(n,l)+r),s.push(i`<span class="said-code">${b(e,[...a])}${c}</span>`),n=l+o.length);return[...s,t.slice(n)]}function Ca(e,t){return t.replace(Ms,(s,n,o,r)=>Ns(e,o)?n+Kt(e,[...o])+r:s)}function Ns(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Ce(t)}var Os=15;function La(e,t,s){if(typeof t=="string")return i`<p>${le(e,t.trim())}</p>`;switch(t.type){case"pegs":return he(e,t);case"narrowing":return io(e,t);case"split":return ao(e,t);case"try_again":return i`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
Try it again<span class="unseen">: guess ${t.turn}</span>
</button>`;case"remark":return i`<p class=${t.tone}>${le(e,t.text.trim())}</p>`;case"chart":return h}}function he(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",r=i`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return i`
<div class="peg-line">
<span class="label">${t}</span>
${b(e,[...s],(a,c)=>y(e,a,{mark:o[c]}))}
${n&&!o?S(e,n):h}
${n?r:h}
</div>`}function io(e,{row:t,before:s,after:n,text:o}){return i`
${he(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function ao(e,{row:t,groups:s,largest:n,text:o}){let r=s.map(l=>i`<span .style=${`--share: ${l/n}`}></span>`),a=s.slice(0,Os).join(", "),c=s.length>Os?", and more":"";return i`
<div class="split">
${he(e,t)}
<span class="groups" role="img" aria-label="Codes in each group: ${a}${c}">${r}</span>
<span>${o}</span>
</div>`}function Ia(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var co={activity:()=>import("./screens-N4TDHK5B.js"),"activity-forms":()=>import("./forms-ZQ5N26ND.js"),"big-screen":()=>import("./screen-DQW24LWM.js"),challenge:()=>import("./screen-6SCAGDP4.js"),"new-challenge":()=>import("./make-ZPW4JKJY.js"),"new-game":()=>import("./sheet-TCVMOVFS.js"),results:()=>import("./screen-G267V5FW.js"),room:()=>import("./screen-JOQORTDI.js"),stats:()=>import("./screen-OD3A46MK.js")},lo=/^#card=/i,ho=["learn","puzzle","train","daily","assist","maker"],Ps=document.getElementById("app"),uo=document.getElementById("announcer"),Ls=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#n;constructor(t){this.#n=t}part(t){let s=this.#s.get(t)??this.#n(t==="room"?"":t,co[t]());return this.#s.set(t,s),s}async route(){var n,o;let t=location.pathname;this.shownPath=t,(n=this.activity)==null||n.close(),(o=this.#t)==null||o.close(),this.#t=null,k(null,Ps),this.announce(""),lo.test(location.hash)&&await po();let s=await mo(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),scrollTo(0,0),this.route()}giveWayTo(t){history.replaceState(null,"",t),scrollTo(0,0),this.route()}async play(t,s){let n=this.#t,{ActivitySheet:o}=await this.part("activity");return n!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,n===this.#t)}redraw(){var t,s,n;this.#t&&(k(this.#t.draw(),Ps),de(),(s=(t=this.#t).settle)==null||s.call(t),(n=this.activity)==null||n.redraw())}announce(t){k(t,uo)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function po(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),St("take",{link:e})}async function mo(e,t){let[s,n,o]=t.split("/").filter(c=>c!==""),r=s==="my"&&n!==void 0;if(document.documentElement.classList.toggle("showing-results",r),s===void 0)return()=>Ts(e);if(r){let{openResults:c}=await e.part("results");return()=>c(e,n,o)}if(s.toLowerCase()==="stats"){let{openStats:c}=await e.part("stats");return()=>c(e,n)}if(ho.includes(s.toLowerCase())){let{openActivity:c,SCREENS:l}=await e.part("activity");return()=>c(e,l[s.toLowerCase()])}if(s.toLowerCase()==="challenge"){let{openNewChallenge:c}=await e.part("new-challenge");return()=>c(e)}if(s.toLowerCase()==="c"&&o!==void 0){let{openActivity:c,taskPlan:l}=await e.part("activity");return()=>c(e,l(n,Number(o)))}if(s.toLowerCase()==="c"){let{openChallenge:c}=await e.part("challenge");return()=>c(e,n??"")}if((n==null?void 0:n.toLowerCase())==="watch"){let{openBigScreen:c}=await e.part("big-screen");return()=>c(e,s.toUpperCase())}let{openRoom:a}=await e.part("room");return()=>a(e,s.toUpperCase())}export{de as a,i as b,go as c,h as d,k as e,Ds as f,xe as g,bo as h,w as i,ct as j,m as k,_ as l,M as m,gt as n,Qt as o,ne as p,On as q,ai as r,ci as s,Pn as t,as as u,li as v,L as w,Ze as x,bt as y,B as z,D as A,Xs as B,Ie as C,cs as D,He as E,St as F,Be as G,mt as H,Fo as I,gs as J,ft as K,Z as L,y as M,I as N,b as O,Kt as P,Go as Q,qe as R,pr as S,Xn as T,et as U,S as V,yr as W,vt as X,br as Y,ts as Z,Jn as _,xs as $,vr as aa,xr as ba,es as ca,ss as da,Cr as ea,gn as fa,Rr as ga,$n as ha,Mr as ia,yn as ja,ns as ka,Nr as la,Or as ma,Br as na,Dr as oa,Fr as pa,fa as qa,Es as ra,wa as sa,va as ta,xa as ua,Gr as va,wn as wa,jr as xa,vn as ya,qr as za,le as Aa,Ca as Ba,La as Ca,Ia as Da,Xr as Ea,Vr as Fa,Qr as Ga,ei as Ha,si as Ia,Mn as Ja,ni as Ka,lo as La,Ls as Ma};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
