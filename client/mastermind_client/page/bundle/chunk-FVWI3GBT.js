function Ms(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var He=globalThis,Ls=e=>e,Ht=He.trustedTypes,Is=Ht?Ht.createPolicy("lit-html",{createHTML:e=>e}):void 0,qs="$lit$",P=`lit$${Math.random().toFixed(9).slice(2)}$`,Us="?"+P,Zo=`<${Us}>`,Y=document,lt=()=>Y.createComment(""),ct=e=>e===null||typeof e!="object"&&typeof e!="function",Fe=Array.isArray,ti=e=>Fe(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Ne=`[ 	
\f\r]`,at=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Bs=/-->/g,Ds=/>/g,G=RegExp(`>|${Ne}(?:([^\\s"'>=/]+)(${Ne}*=${Ne}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Hs=/'/g,Fs=/"/g,Gs=/^(?:script|style|textarea|title)$/i,We=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),r=We(1),Qa=We(2),Za=We(3),dt=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),Ws=new WeakMap,j=Y.createTreeWalker(Y,129);function js(e,t){if(!Fe(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Is!==void 0?Is.createHTML(t):t}var ei=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=at;for(let l=0;l<s;l++){let d=e[l],u,h,p=-1,g=0;for(;g<d.length&&(a.lastIndex=g,h=a.exec(d),h!==null);)g=a.lastIndex,a===at?h[1]==="!--"?a=Bs:h[1]!==void 0?a=Ds:h[2]!==void 0?(Gs.test(h[2])&&(o=RegExp("</"+h[2],"g")),a=G):h[3]!==void 0&&(a=G):a===G?h[0]===">"?(a=o??at,p=-1):h[1]===void 0?p=-2:(p=a.lastIndex-h[2].length,u=h[1],a=h[3]===void 0?G:h[3]==='"'?Fs:Hs):a===Fs||a===Hs?a=G:a===Bs||a===Ds?a=at:(a=G,o=void 0);let $=a===G&&e[l+1].startsWith("/>")?" ":"";i+=a===at?d+Zo:p>=0?(n.push(u),d.slice(0,p)+qs+d.slice(p)+P+$):d+P+(p===-2?l:$)}return[js(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},ut=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,l=t.length-1,d=this.parts,[u,h]=ei(t,s);if(this.el=e.createElement(u,n),j.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=j.nextNode())!==null&&d.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(qs)){let g=h[a++],$=o.getAttribute(p).split(P),f=/([.?@])?(.*)/.exec(g);d.push({type:1,index:i,name:f[2],strings:$,ctor:f[1]==="."?Le:f[1]==="?"?Ie:f[1]==="@"?Be:X}),o.removeAttribute(p)}else p.startsWith(P)&&(d.push({type:6,index:i}),o.removeAttribute(p));if(Gs.test(o.tagName)){let p=o.textContent.split(P),g=p.length-1;if(g>0){o.textContent=Ht?Ht.emptyScript:"";for(let $=0;$<g;$++)o.append(p[$],lt()),j.nextNode(),d.push({type:2,index:++i});o.append(p[g],lt())}}}else if(o.nodeType===8)if(o.data===Us)d.push({type:2,index:i});else{let p=-1;for(;(p=o.data.indexOf(P,p+1))!==-1;)d.push({type:7,index:i}),p+=P.length-1}i++}}static createElement(t,s){let n=Y.createElement("template");return n.innerHTML=t,n}};function z(e,t,s=e,n){var a,l;if(t===dt)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,i=ct(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=z(e,o._$AS(e,t.values),o,n)),t}var Me=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??Y).importNode(s,!0);j.currentNode=o;let i=j.nextNode(),a=0,l=0,d=n[0];for(;d!==void 0;){if(a===d.index){let u;d.type===2?u=new ht(i,i.nextSibling,this,t):d.type===1?u=new d.ctor(i,d.name,d.strings,this,t):d.type===6&&(u=new De(i,this,t)),this._$AV.push(u),d=n[++l]}a!==(d==null?void 0:d.index)&&(i=j.nextNode(),a++)}return j.currentNode=Y,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},ht=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=z(this,t,s),ct(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==dt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ti(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&ct(this._$AH)?this._$AA.nextSibling.data=t:this.T(Y.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=ut.createElement(js(n.h,n.h[0]),this.options)),n);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let a=new Me(o,this),l=a.u(this.options);a.p(s),this.T(l),this._$AH=a}}_$AC(t){let s=Ws.get(t.strings);return s===void 0&&Ws.set(t.strings,s=new ut(t)),s}k(t){Fe(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(lt()),this.O(lt()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=Ls(t).nextSibling;Ls(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},X=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=c}_$AI(t,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)t=z(this,t,s,0),a=!ct(t)||t!==this._$AH&&t!==dt,a&&(this._$AH=t);else{let l=t,d,u;for(t=i[0],d=0;d<i.length-1;d++)u=z(this,l[n+d],s,d),u===dt&&(u=this._$AH[d]),a||=!ct(u)||u!==this._$AH[d],u===c?t=c:t!==c&&(t+=(u??"")+i[d+1]),this._$AH[d]=u}a&&!o&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Le=class extends X{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},Ie=class extends X{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},Be=class extends X{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=z(this,t,s,0)??c)===dt)return;let n=this._$AH,o=t===c&&n!==c||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==c&&(n===c||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},De=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){z(this,t)}};var Pe=He.litHtmlPolyfillSupport;Pe==null||Pe(ut,ht),(He.litHtmlVersions??=[]).push("3.3.3");var Ys=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new ht(t.insertBefore(lt(),i),i,void 0,s??{})}return o._$AI(e),o};var qe="sheet";function pt(){history.state!==qe&&history.pushState(qe,"")}function Ft(e){pt(),e.showModal()}function el(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==qe&&history.back(),!1)}var Wt="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",Ks=new RegExp(Wt,"u"),si=`${Wt}+(?:[ \u200C\u200D]${Wt}+)*`,ni="\u2068$&\u2069",oi=["view","page","remark","error","kept_list","kept_match","league","challenge","challenges"],Ue=new Set,ii=/^(\w*name|speaker|owner|members|room)$/,Vs=new Set;function zs(e){let t=JSON.parse(e);if(Qs(t),Ks.test(e)&&oi.includes(t.type)){let s=[...Ue].filter(n=>Ks.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${ri(n)}(?! ?${Wt})`);Zs(t,new RegExp([...s,si].join("|"),"gu"))}return t}function Xs(e){return Ue.has(e.replace(/[\u2068\u2069]/g,""))}function Js(e){return Vs.has(e)}function Qs(e){var t;for(let[s,n]of Object.entries(e))ii.test(s)&&((t=String(n).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Vs.add(o))),tn(e,s)&&typeof n=="string"?Ue.add(n):n&&typeof n=="object"&&Qs(n)}function Zs(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",i=s==="text"&&"speaker"in e;o||i||tn(e,s)||(typeof n=="string"?e[s]=n.replace(t,ni):n&&typeof n=="object"&&Zs(n,t))}}function tn(e,t){return t==="name"&&"seat"in e}function ri(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var en=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",qt=new WeakSet,Ge=new WeakMap,mt=new MutationObserver(sn);function w(e,t){mt.observe(t,{subtree:!0,childList:!0,characterData:!0}),sn(mt.takeRecords()),Ys(e,t);let s=mt.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(nn),mt.takeRecords(),ai(t)}function ai(e){for(let t of e.querySelectorAll(en))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(en)&&!Xs(t.textContent??"");t.translate!==s&&(t.translate=s)}}function sn(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],l=n?a.indexOf(n)+1:0;a.splice(l,o.length,...i),t.set(s,a)}t.forEach((s,n)=>li(n,s)),mt.takeRecords()}function li(e,t){for(let n of e.childNodes)t.includes(n)||qt.add(n);let s=e.firstChild;for(let n of t.filter(o=>!qt.has(o)))n instanceof Text&&n.parentNode===null?(Ge.set(n,n.data||(Ge.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>qt.has(n)&&n.parentNode!==e)&&nn(e)}function nn(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])qt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=Ge.get(t)??"")}var O=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(n=>s.addEventListener("close",n)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",n=>{n.target===s&&this.close()}),document.body.append(s),Ft(s)}show(t,s){let n=r`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),w(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var ci=3,di="Check that you are on the host's Wi-Fi, and that the host's address is the same.",ui="Check that you are online, and that the host's address is the same.";function E(e){if(e.failures===0)return c;let t=r`
<small>
${location.protocol==="https:"?ui:di}
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return r`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=ci?t:c}
</div>`}var je="mastermind:",Ut=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(je+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(je+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(je)))t.removeItem(s)}catch{}}},m=new Ut(()=>localStorage),ft=new Ut(()=>sessionStorage);var M=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};function Gt(e){m.remember("saved-card",e)}function Ye(e){return m.recall("saved-card")===e}function on(e,t){return Ye(e)?c:r`
<div class="card reminder" role="note">
<p>
<strong>Save your card, to keep your results.</strong>
This browser forgets it when the game's address changes.
</p>
<button @click=${t}>Save my card</button>
</div>`}var Ke=4;function jt(e,t){if(e.length===0)return c;let s="";e.forEach((o,i)=>{for(let a of o.matchAll(/1+/g)){let l=a[0].length;s+=`M${a.index+Ke} ${i+Ke}h${l}v1h-${l}z`}});let n=e.length+2*Ke;return r`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}function Yt(){let e=[..."RYBG"].map(t=>r`<span class="peg" data-symbol=${t} data-color=${t}>${t}</span>`);return r`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}var Xe="button, a, label, summary, [data-clickable]",K=null,an=0,Je=new Set,Kt=new Map,gt=!1,rn=0;function J(e){let t=Vt();e();for(let{control:s,meaning:n,box:o}of Vt()){let i=t.filter(l=>$t(l.box,o)),a=i.some(l=>l.meaning===n&&$t(l.box,gi(o)));i.length>0&&!a&&!zt(s)&&hi(s)}yt()}function hi(e){let t=()=>{Kt.delete(e),yt()};clearTimeout(Kt.get(e)),Kt.set(e,setTimeout(t,600))}function pi(e){if(mi(e)){un(e);return}let t=dn(e);(!Ve(e)||t&&zt(t))&&(gt=!1);let s=Ve(e)&&t?t.getBoundingClientRect():Qe(e,16),n=Vt().filter(o=>$t(o.box,s)).filter(o=>o.control!==t||zt(t)).map(o=>o.meaning);ze(),K={box:s,awake:n},an=setTimeout(ze,600),yt()}function mi(e){if(e.target instanceof HTMLDialogElement)return K!==null&&$t(K.box,Qe(e,0));let t=dn(e);return t!==null&&cn(t)&&!(Ve(e)&&zt(t))}function Ve(e){return e.detail===0}function fi(e){e.key==="Enter"?e.repeat||gt?un(e):(gt=!0,clearTimeout(rn),rn=setTimeout(()=>gt=!1,600)):e.key!==" "&&ln()}function ln(){gt=!1,ze()}function ze(){clearTimeout(an),K=null,Je.clear(),yt()}function yt(){if(K)for(let{control:e,meaning:t,box:s}of Vt())$t(s,K.box)&&!K.awake.includes(t)&&Je.add(e);for(let e of document.querySelectorAll(`${Xe}, [aria-disabled]`))cn(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function Vt(){return[...([...document.querySelectorAll("dialog[open]")].pop()??document).querySelectorAll(Xe)].map(s=>{let{action:n,subject:o}=s.dataset,i=n||o?`${n} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function cn(e){return Je.has(e)||Kt.has(e)}function zt(e){return e.matches("[data-harmless], label")}function dn({target:e}){return e instanceof Element?e.closest(Xe):null}function un(e){e.preventDefault(),e.stopImmediatePropagation()}function Qe({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function gi({left:e,top:t,right:s,bottom:n}){return Qe({x:(e+s)/2,y:(t+n)/2},0)}function $t(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Sl(){addEventListener("click",pi,{capture:!0}),addEventListener("keydown",fi,{capture:!0}),addEventListener("input",ln,{capture:!0}),new MutationObserver(yt).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var L="?",I="",$i=new Map([["x","exact"],["o","partial"],["-","miss"]]);function b(e,t,{held:s=!1,mark:n="",isLit:o,isMarkLit:i,onClick:a}={}){let l=/[A-Z]/.test(t),d=l&&R(e,t)!==t,u=$i.get(n),h=u?r`<span class="mark ${u}" ?data-lit=${i}></span>`:c;return r`<span class="peg" data-symbol=${t} data-color=${d?t:c}
?data-letter=${l&&!d} ?data-held=${s}
?data-lit=${o} ?data-clickable=${a} @click=${a}>${t}${h}</span>`}function R(e,t){var s;return t===I?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===L?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function y(e,t,s=n=>b(e,n)){return r`<span class="pegs" role="img" aria-label=${Ze(e,t)}>${t.map(s)}</span>`}function Ze(e,t){return t.map(s=>R(e,s)).join(", ")}function hn(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?L:I)}function Q(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var ts="wrong_server_password",yi=[ts,"server_password_required","too_many_attempts","link_lost","too_long"],B=null;async function bt(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let n=`password:${e.server}`,o=async l=>{let d=await e.request({...t,server_password:l});return(d==null?void 0:d.code)===ts?m.remember(n,null):es(d)||m.remember(n,l),d},i=m.recall(n),a=i?await o(i):s;return a===s||(a==null?void 0:a.code)===ts?bi(s,o):a}function es(e){return yi.includes((e==null?void 0:e.code)??"")}function bi(e,t){return new Promise(s=>{B===null&&wi(e),B={send:t,settle:s}})}async function wi(e){let t=new O,s=Promise.resolve(e),n=!1;async function o(l){if(l.preventDefault(),n||B===null)return;let d=l.target.querySelector("input");n=!0,i(""),s=B.send(d.value);let u=await s;n=!1,u&&es(u)?(i(u.message),d.focus(),d.select()):t.close()}function i(l){let d=r`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">Server's password
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${l?r`<p class="bad" role="alert">${l}</p>`:c}
<button class="primary">Continue</button>
<p class="muted">This browser will remember it. Your guests do not need it.</p>
</form>`;t.show("A password is needed",d)}i(""),await t.closed;let a=await s;B==null||B.settle(es(a)?e:a),B=null}var wt="cardchanged";function Z(){return m.recall("cards")??{}}function N(e){return Z()[e]}function pn(){return Object.keys(Z()).length>0}function mn(e){return Object.keys(Z()).some(t=>t!==e)}function tt({server:e="",card:t}){m.remember("cards",{[e]:t,...Z()}),dispatchEvent(new Event(wt))}function vt(e){let{[e]:t,...s}=Z();t&&(m.remember("refused-cards",[...Xt(),t]),m.remember("cards",s))}function Xt(){return m.recall("refused-cards")??[]}async function fn(e,t){let s=N(e.server),n=await bt(e,{...t,card:s});return(n==null?void 0:n.code)!=="bad_card"?n:(vt(e.server),bt(e,t))}function ss(){m.forgetAll(),ft.forgetAll(),dispatchEvent(new Event(wt))}function gn(e,t){let s=Z(),n=Xt();s[e]&&ss(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",n),dispatchEvent(new Event(wt))}function k(){return m.recall("peg-style")??{colorblind:!1,shapes:!1}}function V(e){m.remember("peg-style",e),Jt()}function Jt(){let{colorblind:e,shapes:t}=k();document.documentElement.toggleAttribute("data-colorblind",e),document.documentElement.toggleAttribute("data-shapes",t)}function $n(e,{card:t,peg_style:s}){s&&t===N(e)&&!k().isUnsent&&V(s)}var Qt=["view"],ns=100,yn=[250,500,1e3,2e3,3e3],vi=5e3,Si=1e3,_i=4e3,ki=4e3,xi=4096,Ai={code:"too_long",message:"That is too long to send. Shorten it."},Ti=1012,Ci=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),x={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},D=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new M;#a;constructor(t){this.#a=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#d()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#$()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#c(ns)}),this.#c(ns)}stop(){this.#r.removeAll(),this.#$()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#i(t):Promise.resolve(x)}#i(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>xi?Promise.resolve(Ai):((o=this.#t)==null||o.send(n),new Promise(i=>this.#e.set(s,i)))}#c(t){this.#$(),this.#y(t,()=>this.#l())}#d(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),Si),this.#c(ns)}#l(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#u(s),s.onmessage=n=>this.#f(zs(n.data)),s.onclose=n=>this.#g(n.code),this.#t=s,this.#y(vi,()=>this.#h())}async#u(t){this.#m();let s=await this.#i({type:"hello"});t===this.#t&&(s?this.#h():this.#a.opened())}#f(t){this.failures=0,this.#m(),t.type==="card"&&$n(this.server,t),t.type==="done"?this.#p(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#p(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#a.received(t)}#p(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#m(){this.#y(_i,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#y(ki,()=>this.#h())})}#g(t){var n,o;let s=Ci.get(t);s?(this.stop(),(o=(n=this.#a).dismissed)==null||o.call(n,s)):t===Ti?this.#c(0):this.#h()}#h(){let t=yn[Math.min(this.failures,yn.length-1)];this.failures+=1,this.#c(t*(.5+Math.random()/2)),this.#a.failed()}#$(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#p(s,x);return t}#y(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var et=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new D({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:N(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,bt(this.connection,{...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=n,n}async askAsMe(t){var n;if(await this.#e,this.server!==null&&this.card!==void 0){let o=await this.ask(t,this.card);if(((n=o.refusal)==null?void 0:n.code)!=="bad_card")return o;vt(this.server)}let s=await this.ask({type:"new_card"},"");return s.refusal?s:(tt({server:this.connection.server,card:s.replies[0].card}),this.ask(t,this.card??""))}};var Zt=null;function Vl(){let e=()=>{Jt(),os()};e(),addEventListener(wt,e),addEventListener("storage",Jt)}async function os(){return Zt===null&&k().isUnsent&&pn()&&(Zt=new Promise(e=>{let t=async()=>{let n=await Oi(s);n!==x&&(s.connection.stop(),Zt=null,e((n==null?void 0:n.message)??""))},s=new et({opened:t,failed:()=>{}})})),Zt??""}async function Oi(e){for(;k().isUnsent&&e.card;){let{colorblind:t,shapes:s}=k(),n={colorblind:t,shapes:s},{refusal:o}=await e.ask({type:"set_peg_style",style:n},e.card);if(o)return o;k().colorblind===t&&k().shapes===s&&V(n)}return null}function v(e){return e[e.length-1]}function H(e,t,s=[]){let n=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return r`
<span class="keys counted" aria-hidden="true">
${n}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let i=Array(e.pegs).fill("hole");return i.fill("exact",0,n).fill("partial",n,n+o),r`
<span class="keys" aria-hidden="true">
${i.map((a,l)=>r`<span class="key ${a}" ?data-lit=${s.includes(l+1)}></span>`)}
</span>`}function _t(e,t){let s=v(t.rows);return s===void 0?c:r`${H(e,s.clue)}<span class="unseen">${st(s)}</span>`}function st(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function bn(e){var o,i;let n=((((o=e.clue)==null?void 0:o.text)??st(e)).match(/[^,]+,?/g)??[]).map(a=>r`<span class="phrase">${a.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?r`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function te(e){if(e.by_place)return r`
<p class="legend">
${St("mark exact","Tick:",e.exact_meaning)}
${St("mark partial","Arrows:",e.partial_meaning)}
${St("mark miss","Dash:",e.miss_meaning)}
</p>`;let t=r`<span><strong>${e.miss_mark}:</strong>${e.miss_meaning}</span>`;return r`
<p class="legend">
${St("key exact","Black:",e.exact_meaning)}
${St("key partial","White:",e.partial_meaning)}
${e.miss_mark?t:c}
</p>`}function St(e,t,s){return r`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function wn(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}function kt(e){return[m.recall(`pass:${e}`)??[]].flat()}function ee(e,t){let s=kt(e),n=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==n);m.remember(`pass:${e}`,[...o,{...n,...t}])}function vn(e,t){let s=kt(e).filter(n=>n.card!==t);m.remember(`pass:${e}`,s)}function Sn(e){return ft.recall(`visit:${e}`)??{}}function nt(e,t){ft.remember(`visit:${e}`,t)}function se({room:e,token:t,card:s,server:n}){tt({server:n,card:s}),ee(e,{token:t,card:s,server:n}),nt(e,{card:s,seated:!0}),m.remember("last-room",e)}function xt(){let e=m.recall("last-room");return kt(e).some(({token:t})=>t)?String(e):null}function _n(e){xt()===e&&m.remember("last-room",null)}var ne=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new et({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#o(t),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||xt()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&gn(s.server,t.card),t.peg_style&&V(t.peg_style),this.typed&&Gt(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;ss(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;if(((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),this.card!==void 0){let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},this.card);this.mine=s[0]??this.mine,this.problem=(n==null?void 0:n.message)??""}this.#t!==void 0&&await this.#n(this.#t),this.#e.redraw()}async#n(t){await this.#o(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#o(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function oe(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var kn="My Mastermind card",xn=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function is({card:e,qr:t}){let s=e.split("-").map(n=>r`<span>${n}</span> `);return r`
<div class="card-face">
<p class="code">${s}</p>
${jt(t,"QR code of your card")}
</div>`}function An({card:e,link:t}){let s=[kn,"",e,"",...xn,"",t??"",""].join(`
`);oe({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function Tn(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=xn.map(i=>r`<p>${i}</p>`);w(r`<h1>${kn}</h1>${is(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var Ei={mine:{title:"My card",draw:Ri},type:{title:"I have a card",draw:Li},take:{title:"Use this card?",draw:Ii},forget:{title:"Not you?",draw:Bi}},rs=r`<p class="muted" role="status">Asking the server…</p>`;async function F(e,t={}){let s=new O,n=()=>{let{title:i,draw:a}=Ei[o.step],l=r`
<div class="sheet-body my-card">
${E(o.asker.connection)}
${a(o,s)}
</div>`;s.show(i,l)},o=new ne(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function Ri(e,t){let s=r`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return r`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?Pi(e,e.mine,t):Ni(e)}
${e.options.inRoom?c:s}
${Mi()}`}function Ni({asker:e,card:t,problem:s}){return s?r`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?r`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:rs}function Pi(e,t,s){let n=i=>()=>{Gt(t.card),i()},o=r`
${is(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return r`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:c}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>Tn(t,s.closed))}>Print it</button>
<button @click=${n(()=>An(t))}>Save it as a file</button>
</div>`}function Mi(){let e=Xt();return e.length===0?c:r`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>r`<li class="address">${t}</li>`)}</ul>
</details>`}function Li(e){return r`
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
</form>`}function Ii(e,t){if(e.offered===null)return rs;let s=r`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${Cn(e)}`;return r`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function Bi(e,t){let{asker:s,card:n,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!n)&&s.connection.failures===0)return rs;let l=r`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return r`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${Cn(e)}
${s.server!==null&&mn(s.server)?l:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function Cn(e){return e.mayHaveResults?e.mine===null?r`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:r`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:c}var ie={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},On="RYBG",Di=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:On,exact:4,partial:0}}];function as(e){let t=new O,s=()=>{t.close(),e==null||e()},n=r`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${Q(ie)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${y(ie,[...On])}</div>
</section>
${Di.map(Hi)}
${e?r`<button @click=${s}>This game's rules</button>`:c}
</div>`;t.show("How to play",n)}function Hi({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return r`
<section>
<div class="picture">
${y(ie,[...t])}
${H(ie,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function re(){return r`<button @click=${()=>as()}>How to play</button>`}function ae(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}function En(e){return r`
<div class="outside">
<header><a href="/">${Yt()}<span class="unseen">front page</span></a></header>
<main class="card">${Fi(e)}</main>
</div>`}function Fi(e){return e.stage==="shut out"?Vi(e):e.stage==="door"?qi(e):e.stage==="who"?Ki(e):r`
<h1>Room <span class="code">${e.code}</span></h1>
<p class="muted">Connecting…</p>
${E(e.connection)}`}function Wi(e){let t=r`<span translate="no" dir="auto">${e.owner}</span>`;return r`<p class="muted">${t} · ${ae(e)}</p>`}function qi(e){let{listing:t,visitor:s}=e;return r`
<h1>Room <span class="code">${e.code}</span></h1>
${t?Wi(t):c}
${E(e.connection)}
${s==null?void 0:s.seats.map(n=>Ui(e,n))}
${s!=null&&s.isCardSeated?r`<h2>Or are you someone else?</h2>`:c}
${Gi(e)}
${s?Yi(e,s):c}
${re()}
<a class="quiet" href="/">See the open rooms</a>`}function Ui(e,t){return r`
<button class="primary" ?disabled=${e.isKnocking} @click=${()=>e.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function Gi(e){let{listing:t,refusal:s,visitor:n,isKnocking:o}=e,i=n==null?void 0:n.isCardSeated,a=(t==null?void 0:t.password)??!0,l=s!==null&&(t!==null||s.code!=="password_required"),d=r`
<label class="field">Name
<input name="name" required ?autofocus=${!i} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${e.name}>
</label>`,u=r`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${e.password}>
</label>`,h=r`
<button class=${i?"":"primary"} name="play" ?disabled=${o}>Play</button>`;return r`
<form class="stack" @submit=${p=>ji(e,p)}>
${n?d:c}
${a?u:c}
${l?r`<p class="bad" role="alert">${s.message}</p>`:c}
${n?h:c}
<button name="watch" formnovalidate ?disabled=${o}>Watch</button>
</form>`}function ji(e,t){var n;t.preventDefault();let s=new FormData(t.target);e.answer({name:String(s.get("name")??"").trim(),password:String(s.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function Yi(e,t){let s=o=>F(o,{onChange:()=>e.changePerson()}),n=!!(t.card||t.name);return r`
<div class="tools">
<button @click=${()=>s("type")}>I have a card</button>
${n?r`<button @click=${()=>s("forget")}>Not me</button>`:c}
</div>`}function Ki(e){var n;let t=r`<bdi translate="no">${(n=e.visitor)==null?void 0:n.name}</bdi>`,s=r`<bdi translate="no">${e.name}</bdi>`;return r`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${E(e.connection)}
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!1)}>
<span>Yes, but call me ${s}</span>
</button>
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>e.returnToDoor()}>Back</button>`}function Vi(e){let{title:t,text:s,retry:n}=zi(e),o=r`
<button class="primary" @click=${()=>e.tryAgain()}>${n}</button>`;return r`
<h1>${t}</h1>
<p role="alert">${s}</p>
${n?o:c}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function zi({code:e,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${e} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${e}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${e} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${e}.`};default:return{title:`Cannot enter room ${e}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}function A({name:e,color:t},s=""){return r`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function Xi({name:e,extras:t}){return t?`${e} (${t})`:e}function le({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":ls(e.filter(o=>s.includes(o.seat)))}function ls(e){return e.map(Xi).join(", ")}function ot(e){return e?r`<small class="small-print"><bdi>${e}</bdi></small>`:c}var Rn=10;function At({text:e,tone:t,ticking:s,deadline:n},o){if(n===null)return r`<span class="status ${t}">${e}</span>`;let[i,a]=s.split("{time}"),l=r`<span class="time">${cs(n-o)}</span>`;return r`<span class="status ${t}">${i}${l}${a}</span>`}function Nn({connection:e,now:t},{status:s}){return At(e.failures>0?{...s,deadline:null}:s,t)}function Pn({name:e,closeness:t}){if(t===null)return c;let{share:s,text:n,brief:o}=t;return r`
<div class="closeness" role="meter" aria-label="How close ${e} is" aria-valuetext=${n}
aria-valuenow=${Math.round(s*100)}>
<span class="track"><span class="fill" .style=${`--share: ${s}`}></span></span>
<span class="left">${o}</span>
</div>`}function Mn({connection:e,now:t},{clock:s}){if(s===null||e.failures>0)return c;let{label:n,deadline:o,since:i,stopped_at:a}=s,l=a??0;return o!==null?l=o-t:i!==null&&(l=Math.floor(t-i)),r`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&l<=Rn}>
<bdi>${n}</bdi> <strong>${cs(l)}</strong>
</div>`}function ce(e,t){return e===null?c:r`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${e-t<=Rn}>${cs(e-t)}</span>`}function cs(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var W=5;function Tt(e,t,s,{isCited:n,highlights:o=[],isDiscussed:i,onPegClick:a}={}){var $;let l=o.filter(f=>f.row===s),d=l.flatMap(f=>f.pegs),u=l.flatMap(f=>f.marks),h=Array(e.pegs).fill(t.clue?L:I),p=(($=t.clue)==null?void 0:$.places)??"",g=(f,C)=>b(e,f,{mark:p[C],isLit:d.includes(C+1),isMarkLit:u.includes(C+1),onClick:a?()=>a(C,f):void 0});return r`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n||l.length>0}
?data-lit-pegs=${d.length>0} ?data-discussed=${i}>
<span class="turn">${s}</span>
${y(e,t.code?[...t.code]:h,g)}
${p?c:H(e,t.clue,u)}
<span class="words">
${p?r`<span class="unseen">${st(t)}</span>`:bn(t)}
${t.note?r`<bdi class="note">${t.note}</bdi>`:c}
</span>
</li>`}function Ln(e,t,s,n){return r`
<li class="row sent">
<span class="turn">${s}</span>
${y(e,[...t])}
${ue(e)}
<span class="words">${n}</span>
</li>`}function Ct(e,t){return r`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${y(e,Array(e.pegs).fill(I))}
${ue(e)}
</li>`}function ue(e){return e.by_place?c:H(e,null)}function In({rules:e,round:t},s,n){let o=s.rows.slice(-n),i=Ot(s)-o.length+1,a=o.map(($,f)=>Tt(e,$,i+f)),d=s.rows.some($=>$.clue)?de(s):t==null?void 0:t.boards.some(de);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(Ct(d?wn(e):e,i+a.length));let u=i-1,h=`${u} earlier ${u===1?"row":"rows"} not shown`,p=s.finished||a.length>=e.guesses,g=r`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return r`
${u>0?r`<p class="shortened">${h}</p>`:c}
<ol class="rows small" ?data-clues-only=${d}>${a}</ol>
${u>0||p?c:g}`}function Ot(e){return e.rows_left_out+e.rows.length}function de({rows:e}){return e.some(t=>t.clue&&!t.code)}function q(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function Bn({team:e}){return e.length>0}var Dn=/^[A-Z0-9]$/,Ji=/^(?:Key|Digit)(.)$/;function Hn({target:e,ctrlKey:t,metaKey:s,altKey:n}){return!(t||s||n||e.closest("input"))}function Fn(e,t,s){var i;let n=s.target,o=Qi(t,s);if(s.key==="Enter"&&!n.closest("button, a"))(i=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||i.click();else if(e.isComposing&&s.key==="Backspace")e.edit(a=>a.takeBackLast());else if(e.isComposing&&qn(t,o))e.edit(a=>a.place(o));else if(e.isComposing&&Dn.test(o))e.notify({text:`There is no peg "${o}". Choose one of those below.`,tone:"bad"});else return;ds(s)}function ds(e){e.preventDefault(),e.target.blur()}function Wn(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function Qi(e,{key:t,code:s}){var o;let n=t.toUpperCase();return qn(e,n)||Dn.test(n)?n:((o=Ji.exec(s))==null?void 0:o[1])??n}function qn(e,t){return e.symbols.some(s=>s.symbol===t)}var Et=class{pass={};seats=[];#t;#e;constructor(t,s){this.#t=t,this.#e=s}get card(){return this.pass.card??this.#s}get cards(){let t=[this.#s,...this.#n.map(({card:s})=>s)];return[...new Set(t.flatMap(s=>s??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:s})=>s&&!t.includes(s))}get name(){return(this.card===this.#s?m.recall("name"):this.pass.name)??""}get visit(){return Sn(this.#t)}findPass(){let t=this.visit.card??this.#s;this.pass=this.#n.find(s=>!s.card||s.card===t)??{}}async findSeats(){let t=[];for(let s of this.cards){let{refusal:n,name:o}=await this.#r(s);if((n==null?void 0:n.code)==="bad_card")this.doWithout(s);else{if(n)return n;o&&t.push({card:s,name:o})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:s,password:n}){var l;let{server:o,token:i,card:a=this.pass.card}=t;if(i)se({...t,card:a});else{let d={name:s??((l=this.visit.watching)==null?void 0:l.name)??"",password:n};tt(t),ee(this.#t,{card:a,server:o}),nt(this.#t,{card:a,watching:d})}this.findPass(),s&&this.keepName(s)}keepName(t){this.card===this.#s?m.remember("name",t):this.#o({name:t});let{card:s,watching:n}=this.visit;n&&nt(this.#t,{card:s,watching:{...n,name:t}})}resumeVisit(){nt(this.#t,{card:this.pass.card,seated:!0})}endVisit(){nt(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#o({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#s&&vt(this.#e.server),vn(this.#t,t),this.findPass()}get#s(){return N(this.#e.server)}get#n(){let{server:t}=this.#e;return kt(this.#t).filter(s=>!s.card||s.server===t)}#o(t){this.pass={...this.pass,...t},ee(this.#t,{card:this.pass.card,...t})}async#r(t){let s=await this.#e.hello({card:t,room:this.#t});return s.banned&&t===this.card?this.keepName(""):s.given_name&&t===this.card&&this.keepName(s.given_name),s}};var Zi=2e3,Un=["rate_limited","storage_failed","too_many_attempts"],Gn=["password_required","wrong_password","banned"],tr=["bad_name","too_long","room_locked","room_full",...Gn,...Un],er={code:"bad_token",message:"Your seat is gone. You can join again."},he=class{stage="connecting";listing=null;refusal=null;#t=null;#e=null;#s=0;#n;constructor(t,s,n,{isBigScreen:o,onOutside:i}){this.app=t,this.code=s,this.connection=n,this.#n=i,this.visitor=o?null:new Et(s,n);let a=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${s}`);this.password=(a==null?void 0:a.password)??"",addEventListener("storage",this.#u)}close(){clearTimeout(this.#s),removeEventListener("storage",this.#u)}get isKnocking(){return this.#t!==null}get name(){var t,s,n;return((t=this.#e)==null?void 0:t.name)??((s=this.visitor)!=null&&s.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#l("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:s}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:s}):m.remember(`big-screen:${this.code}`,{password:s}),this.#t=null,this.#e=null}answer({name:t,password:s,watch:n}){var u;let{visitor:o}=this,i=((u=this.#e)==null?void 0:u.name)===t?this.#e.isNewcomer:void 0,a=o!=null&&o.isCardSeated?t!=="":i,l=o!=null&&o.card?o.name:"",d=t&&l&&t.toLowerCase()!==l.toLowerCase();this.password=s,this.#e={name:t,watch:n,isNewcomer:a},d&&a===void 0?this.#l("who",null):this.knock(this.#e)}answerWho(t){this.#e&&(this.#e.isNewcomer=t,this.knock(this.#e))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new Et(this.code,this.connection),this.password="",this.#e=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#d()}tryAgain(){var t,s;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((s=this.visitor)==null||s.resumeVisit()),this.#d()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:s}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:s});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:i,token:a}=t.pass;this.#t?await this.#r(t,this.#t):o&&i?await this.#i({role:"spectator",name:o.name||void 0,card:i,password:s}):a&&(n||!i)?await this.#i({token:a,card:i}):await this.#o()}shutOut(t){var s,n,o;this.connection.stop(),t.code==="removed"?((s=this.visitor)==null||s.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#l("shut out",t)}async#o(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#r(t,s){let n=await t.findSeats(),{password:o}=this;if(n)this.#c(n);else if("card"in s)await(t.seats.some(({card:a})=>a===s.card)?this.#i({card:s.card}):this.#a());else if(s.watch){let i=s.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:s.name||void 0,card:i,password:o})}else if(s.isNewcomer)await this.#i({name:s.name,password:o});else if(t.isCardSeated)this.#a();else{let{card:i,pass:a}=t;await this.#i({name:s.name,password:o,card:i,former_token:a.formerToken})}}#a(){this.#t=null,this.#l("door",null)}async#i(t){var a;let{card:s,token:n,password:o}=t,i=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:Qt});s&&(i==null?void 0:i.code)==="bad_card"?(n||(a=this.visitor)==null||a.doWithout(s),await this.#i({...t,card:void 0})):i&&this.#c(i)}#c(t){var n,o,i;if(t===x)return;let s=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#e)!=null&&n.isNewcomer)&&(this.#e=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((i=this.visitor)==null||i.giveUpSeat(),this.refusal=er,this.#o()):!s&&Un.includes(t.code)?this.#s=setTimeout(()=>this.connection.start(),Zi):(s?tr:Gn).includes(t.code)?s||this.visitor===null?this.#l("door",t):(this.visitor.endVisit(),this.refusal=t,this.#o()):this.shutOut(t)}#d(){this.#t=null,this.connection.start(),this.#l("connecting",null)}#l(t,s){this.stage=t,this.refusal=s,this.#n(),this.app.redraw()}#u=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};var Rt=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:`Fill all ${this.pegs.length} places first.`,tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,i;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((i=this.hint)==null?void 0:i.position)!==jn(t)&&(this.hint=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!sr(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let n=((o=us(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:n,position:jn(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function sr(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let i=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||i.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=us(t);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function us(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function jn({round:e}){let t=us(e);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,t==null?void 0:t.rows.map(({code:s})=>s)])}var Yn=/(^|[\s(])([A-Z_]{2,})([.,:;!?)]*)(?=\s|$)/g;function S(e,t){let s=[],n=0;for(let{0:o,1:i,2:a,3:l,index:d}of t.matchAll(Yn))Kn(e,a)&&(s.push(t.slice(n,d)+i),s.push(r`<span class="said-code">${y(e,[...a])}${l}</span>`),n=d+o.length);return[...s,t.slice(n)]}function hs(e,t){return t.replace(Yn,(s,n,o,i)=>Kn(e,o)?n+Ze(e,[...o])+i:s)}function Kn(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Js(t)}var Vn=15;function zn(e,t,s){if(typeof t=="string")return r`<p>${S(e,t.trim())}</p>`;switch(t.type){case"pegs":return ps(e,t);case"narrowing":return nr(e,t);case"split":return or(e,t);case"try_again":return r`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
Try it again<span class="unseen">: guess ${t.turn}</span>
</button>`;case"remark":return r`<p class=${t.tone}>${S(e,t.text.trim())}</p>`;case"chart":return c}}function ps(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",i=r`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return r`
<div class="peg-line">
<span class="label">${t}</span>
${y(e,[...s],(a,l)=>b(e,a,{mark:o[l]}))}
${n&&!o?H(e,n):c}
${n?i:c}
</div>`}function nr(e,{row:t,before:s,after:n,text:o}){return r`
${ps(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function or(e,{row:t,groups:s,largest:n,text:o}){let i=s.map(d=>r`<span .style=${`--share: ${d/n}`}></span>`),a=s.slice(0,Vn).join(", "),l=s.length>Vn?", and more":"";return r`
<div class="split">
${ps(e,t)}
<span class="groups" role="img" aria-label="Codes in each group: ${a}${l}">${i}</span>
<span>${o}</span>
</div>`}function Xn(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var ir="It is your turn in the game.",rr="A board is being presented.",Jn="A round is being played.";function ms({view:e,isComposing:t}){return e!=null&&e.presentation?rr:!(e!=null&&e.round)||e.round.over?"":t&&e.question.kind!=="propose"?ir:Jn}function Qn(e){let t="",s="";return()=>{var a;let n=ms(e),o=document.querySelector("dialog[open] .news");o===null?t=n:(n!==t||(a=e.sheet)!=null&&a.isReview||e.app.activity)&&(t="");let i=n===t?"":n;o&&w(i?ar(e,i):c,o),i&&i!==s&&(o==null||o.scrollIntoView({block:"nearest"})),s=i}}function ar(e,t){var n;let s=()=>{document.querySelectorAll("dialog").forEach(o=>o.close()),e.show(null)};return r`
<div class="round-news" ?data-awaited=${t!==Jn}>
<p role="alert">${t}</p>
${e.connection.failures===0?ce(((n=e.view)==null?void 0:n.my_deadline)??null,e.now):c}
<button @click=${s}>Go there</button>
</div>`}async function Zn(e,t){var l,d;let s=e.view;e.show(null);let n=await e.app.play([t],e.connection),{view:o}=e,i=(o==null?void 0:o.renamed_at)===(s==null?void 0:s.renamed_at),a=((l=o==null?void 0:o.round)==null?void 0:l.number)===((d=s==null?void 0:s.round)==null?void 0:d.number);return n&&i&&a&&e.sheet===null&&!ms(e)}function fs(e,t){if(e.view===null)return;let{page:s,retry:n}=t,{rules:o}=e.view;e.notice=null;let i=s.details.length>0,a=()=>i&&e.detailsShown?s.details:s.lines,l=()=>{var h;e.detailsShown=!e.detailsShown,e.app.redraw(),(h=document.querySelector("#sheet .sheet-body"))==null||h.scrollTo({top:0})},d=()=>r`
<button @click=${l}>${e.detailsShown?"Hide the details":"Show the details"}</button>`,u=async h=>{n&&await Zn(e,{...n,turn:h})&&(fs(e,t),Xn(h))};e.show({title:s.title,mayHoldNames:!0,isReview:!!n,draw:()=>r`
<div class="page" tabindex="0" role="document">
${a().map(h=>zn(o,h,u))}
</div>
${i?d():c}`})}function Nt(e){var t;return!!(e!=null&&e.solo&&((t=e.round)!=null&&t.over))}function pe(e,t){return Nt(e)?r`
<a class=${t} href="/daily">Today's code</a>
<a class=${t} href="/learn">Learn</a>
<a class=${t} href="/puzzle">Puzzles</a>
<a class=${t} href="/stats">Statistics</a>`:c}var lr=250,cr=8,dr=["guess","code","propose"],me=class{view=null;draft=new Rt(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#e=!1;#s=new Set;#n=!1;#o=0;#r;constructor(t,s,{isBigScreen:n}){this.app=t,this.code=s,this.connection=new D({opened:()=>this.#f(),received:i=>this.#p(i),failed:()=>t.redraw(),dismissed:i=>this.admission.shutOut({code:i,message:""})});let o=()=>{var i;(i=t.activity)==null||i.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new he(t,s,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#r=setInterval(()=>this.#u(),lr),document.title=`Room ${s} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close(),Nt(this.view)&&_n(this.code)}get now(){return Date.now()/1e3+this.#o}get isComposing(){var t;return dr.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var s;return(((s=this.view)==null?void 0:s.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#l,null),this.admission.leave())}async send(t){var i,a;let s=JSON.stringify(t);if(this.#s.has(s))return!1;this.#s.add(s);let n=this.#e?await this.connection.request(t):x;this.#s.delete(s);let o="turn"in t&&t.turn!==((a=(i=this.view)==null?void 0:i.question.command)==null?void 0:a.turn);return n&&!o&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var s;t(this.draft),this.#n=!1,((s=this.notice)==null?void 0:s.tone)==="bad"&&(this.notice=null),this.#d(),this.app.redraw()}answer(){var s,n;let t=(s=this.view)==null?void 0:s.question.command;!t||this.draft.sent||this.#n&&this.#a||(this.isComposing?this.#a?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#c(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#n=!0,this.#i()):this.send(t))}get#a(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#i(){let t=this.draft.sent;if(t===null||!this.#e)return;let s=await this.connection.request(t);s&&s!==x&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:s.message,tone:"bad"}))}async#c(t){await this.send({...t,code:this.draft.code})&&(this.edit(s=>s.beginRow()),this.#n=!0)}#d(){var t;(t=this.view)!=null&&t.seat&&m.remember(this.#l,this.draft)}get#l(){var s;let t=(s=this.admission.visitor)==null?void 0:s.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#u(){var o,i,a;let t=this.#t.length>0;this.#t=this.#t.filter(({until:l})=>l>this.now);let s=((o=this.view)==null?void 0:o.players.map(l=>l.status))??[],n=((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.clock)||s.some(({deadline:l})=>l!==null);(t||n)&&this.app.redraw()}#f(){this.#e=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#o=t.now-Date.now()/1e3,this.#g(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#m(t.text):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?fs(this,t):t.type==="file"&&oe(t)}#m(t){let{view:s}=this;s&&(this.notice=null,this.edit(n=>n.keepHint(t,s)))}#g(t){var n;let s=this.view;this.view=t,this.admission.stage="inside",s===null&&(this.draft=new Rt(t.seat?m.recall(this.#l):null)),t.renamed_at>((s==null?void 0:s.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#d(),s&&this.#$(s,t),this.#e||(this.#e=!0,this.#h(s)),J(()=>this.app.redraw())}#h(t){var s,n,o,i;((s=this.notice)==null?void 0:s.text)===x.message&&(this.notice=null),this.#i(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((i=(o=this.view)==null?void 0:o.round)==null?void 0:i.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#$(t,s){var h,p,g,$,f,C,Bt,Dt,Rs,Ns,Ps;(((h=t.round)==null?void 0:h.number)!==((p=s.round)==null?void 0:p.number)||((g=t.round)==null?void 0:g.over)!==(($=s.round)==null?void 0:$.over))&&(this.notice=null,this.secretShown=!1);let n=((f=s.round)==null?void 0:f.over)&&!((C=t.round)!=null&&C.over),o=(Bt=s.round)==null?void 0:Bt.just_solved;(n||o&&o!==((Dt=t.round)==null?void 0:Dt.just_solved))&&(this.#t=[]),s.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(Rs=this.sheet)!=null&&Rs.mayHoldNames?null:this.sheet),JSON.stringify(s.question.command)!==JSON.stringify(t.question.command)&&((Ns=this.notice)==null?void 0:Ns.tone)==="bad"&&(this.notice=null),(s.question.kind!==t.question.kind&&this.isComposing||s.presentation&&!t.presentation)&&(this.panelShown=!1);let l=((Ps=v(t.announcements))==null?void 0:Ps.seq)??0,d=this.now+cr,u=s.announcements.filter(({seq:Re})=>Re>l);u.length>0&&(this.#t=u.map(({seq:Re})=>({seq:Re,until:d}))),JSON.stringify(s.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var ur=7;function to(e,t,s,n){let o=(i,a)=>b(t,i,{held:e.draft.held.includes(a),onClick:()=>e.edit(l=>l.takeBack(a))});return r`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${y(t,e.draft.pegs,o)}
${ue(t)}
<span class="words">${n.replace(/:$/,"")}</span>
</li>`}function eo(e,t){let s=t.symbols.length,n=s>ur?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let a=e.draft.crossed.includes(i),l=d=>{d.preventDefault(),e.edit(u=>u.toggleCrossed(i))};return r`
<button class="swatch" aria-label=${R(t,i)} ?data-crossed=${a}
title=${a?"crossed off":c} data-harmless @contextmenu=${l}
@click=${()=>e.edit(d=>d.place(i))}>${b(t,i)}</button>`});return r`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function so(e,t){let s=e.draft.isFull&&e.draft.sent===null;return r`
<div class="answer">
<button data-harmless @click=${()=>e.edit(n=>n.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}var hr=["repeats","clues"];async function oo(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function no(e,t,s,n){var l;let o=d=>n(d.target.value),i=t.map(d=>r`
<option value=${d.value} .selected=${d.value===s}>${d.label}</option>`),a=(l=t.find(({value:d})=>d===s))==null?void 0:l.description;return r`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${a?r`<small class="help">${a}</small>`:c}
</label>`}function pr(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var fe=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(n==null?void 0:n.sheet[o.key])??null;i!==null&&i!==this.#i(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#l()}draw(t,s){return r`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){let s=t.some(({scope:o})=>o==="room"),n=t.filter(({scope:o})=>!s||o!=="solo");return r`<div class="fields">${n.map(o=>this.#f(o))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return no("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#a(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#i({key:t,default:s}){let n=this.#a,{pegs:o,colors:i,symbols:a,repeats:l}=this.rules;if(t==="guesses"){let d=i||!a,u=`${o??n.pegs}x${i??n.colors}`;return d?this.#s.usual_guesses[this.#a.name][u]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#c({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#d(t,s){let{part:n,key:o}=t,i=hr.includes(o)&&s===this.#i(t);for(let a of[this[n],this.#t[n]])a[o]=i?null:s,delete a[t.resets];this.#l(),this.#o()}#l(){for(let{key:t}of this.#s.fields.filter(s=>this.#u(s)))delete this.settings[t]}#u({only_in_mode:t}){return t!==""&&t!==this.mode}#f(t){let s=this.#c(t);if(this.#u(t))return c;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#a.repeats))return c;switch(t.kind){case"choice":return no(t.label,t.choices,s??this.#i(t),n=>this.#d(t,n));case"switch":return this.#g(t,!!(s??this.#i(t)));case"text":return this.#p(t,s);default:return this.#h(t,s)}}#p(t,s){let n=o=>this.#d(t,o.target.value.trim()||null);return r`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#m(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#m(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#i(t)??"auto"}#g(t,s){return r`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#d(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#h(t,s){let n=u=>{let h=u.target;this.#d(t,h.value===""?null:h.valueAsNumber)},o=u=>{pr(u.target),this.#e.add(t.key),this.#o()},i=()=>{this.#e.delete(t.key),this.#o()},a=r`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,d=r`<small class="help bad" role="alert">${l}</small>`;return r`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??c} max=${t.most??c}
placeholder=${this.#m(t)}
.value=${String(s??"")} @input=${i} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?d:c}
${t.part==="settings"?a:c}
</label>`}};var mr=2.5;function io(e){return r`${e.podium?gr(e.rules,e.podium):c}${fr(e)}`}function fr(e){let t=[...e.round_result,...e.match_result];return t.length===0?c:r`
<div class="result" ?data-won=${t.some(s=>s.tone==="win")}>
${t.map(s=>r`<p>${S(e.rules,s.text)}</p> `)}
</div>`}function gr(e,{title:t,places:s,awards:n,pending:o}){return r`
<section class="podium" aria-label=${t}>
<ol class="steps">${s.map($r)}</ol>
${o?r`<p class="muted">${o}</p>`:c}
${n.length>0?r`<dl class="awards">${n.map(i=>yr(e,i))}</dl>`:c}
</section>`}function $r({place:e,name:t,total:s,colors:n}){let o=Math.max(...t.split(" ").map(l=>l.length)),i=Math.max(o,t.length/mr),a=n.map(l=>r`<span .style=${`--team: ${l}`}></span>`);return r`
<li data-place=${e} data-measured>
<bdi class="winners" .style=${`--letters: ${i}`}>${t}</bdi>
${n.length>0?r`<div class="team-colors">${a}</div>`:c}
<div class="step"><strong>${e}</strong> <span>${s}</span></div>
</li>`}function yr(e,{title:t,name:s,detail:n}){return r`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${s}</bdi></strong> <span>${S(e,n)}</span></dd>
</div>`}function ro(e,{rules:t},s){let n=[...s.proposals].reverse().map(({name:o,code:i,command:a})=>r`
<li>
<bdi class="name">${o}</bdi>
${y(t,[...i])}
${a?br(e,o,a):c}
</li>`);return r`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function br(e,t,s){return r`
<button class="small" data-action="take" data-subject=${s.code}
aria-label="Take ${t}'s row" @click=${()=>e.send(s)}>Take</button>`}var wr=4e3,ao=0,Pt=null;function $e({text:e,url:t}){let s=[e,t].filter(Boolean).join(`
`),n={text:e||void 0,url:t||void 0},o=i=>i.currentTarget;return r`
<div class="share">
<button type="button" @click=${i=>vr(o(i),n,s)}>Share</button>
<button type="button" @click=${i=>_r(o(i),s)}>Copy</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function vr(e,t,s){try{await navigator.share(t)}catch(n){let o=n instanceof DOMException&&n.name==="AbortError";ge(e,o?c:Sr(s))}}function Sr(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return r`
<a class="button" href="sms:?&body=${t}">Text message</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">E-mail</a>
<p class="muted">For another app, use Copy and paste it there.</p>`}async function _r(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!kr(e,t)){let s=r`<textarea readonly rows="3" .value=${t}></textarea>`;ge(e,r`<label class="field">Select this, and copy it yourself. ${s}</label>`);return}}ge(e,r`<p class="copied">Copied</p>`),ao=setTimeout(()=>ge(e,c),wr)}function kr(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let n=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),n}function ge(e,t){var s;clearTimeout(ao),Pt&&w(c,Pt),Pt=(s=e.parentElement)==null?void 0:s.lastElementChild,w(t,Pt),t!==c&&Pt.scrollIntoView({block:"nearest"})}var xr="Scan it with a phone's camera, on the same network.",Ar="Scan it with a phone's camera, or send the link to a friend.";async function lo(e){try{return await(await fetch(`/${e}/invitation.json`)).json()}catch{return{address:`${location.origin}/${e}`,qr:[]}}}function gs(e){return r`
${jt(e.qr,`QR code for ${e.address}`)}
<p class="address">${e.address}</p>`}async function ye(e){let t=await lo(e.code),s=t.public?Ar:xr;e.show({title:`Invite to room ${e.code}`,draw:()=>{var n;return r`
<div class="invitation">
${gs(t)}
<p class="muted">${((n=e.view)==null?void 0:n.door.closed)||s}</p>
${$e({url:t.address})}
<a class="button" href="/${e.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function co(e){e.invitation=await lo(e.code),e.app.redraw()}var ho="Colors and shapes",Tr={R:"red",Y:"yellow",B:"blue",G:"green",P:"purple",W:"white",O:"orange",C:"cyan",M:"magenta",L:"lime",T:"teal",K:"black"},uo={symbols:Object.entries(Tr).map(([e,t])=>({symbol:e,name:t}))};function po(){return r`<button @click=${$s}>${ho}</button>`}async function $s(){let e=new O,t="",s=()=>e.show(ho,Cr(n,t)),n=async i=>{V({...k(),...i,isUnsent:!0}),s(),t=await os(),s()},o=new M;o.add(window,"storage",s),s(),await e.closed,o.removeAll()}function Cr(e,t){let s=(i,a)=>r`
<label class="switch">
<input type="checkbox" .checked=${k()[i]} @change=${()=>e({[i]:!k()[i]})}>
${a}
</label>`,n=uo.symbols.map(({symbol:i,name:a})=>r`
<li><span class="pegs" aria-hidden="true">${b(uo,i)}</span>${a}</li>`),o=r`<p class="bad" role="alert">Only this browser has your choice. ${t}</p>`;return r`
<div class="sheet-body">
<p>Do some pegs look alike? Try one of these, or both.</p>
<div>
${s("colorblind","Colors for color blindness")}
${s("shapes","A shape on each peg")}
</div>
<ul class="peg-samples">${n}</ul>
${t?o:c}
<p class="help">Only you see this. Your card brings it to your other devices.</p>
</div>`}var ys=["previous","next","name","back"];function _(e,t){return e.offers.find(s=>s.action.word===t)}function be(e,t){var s;return(s=_(e,"show"))==null?void 0:s.choices.find(({command:n})=>n.seat===t.seat)}function we(e){return ys.flatMap(s=>_(e,s)??[]).filter(({command:s})=>(s==null?void 0:s.type)!=="look")}function U({action:e,label:t}){return t||e.label||e.word[0].toUpperCase()+e.word.slice(1)}function Mt(e,{rules:t},s,n="The code"){let o=Or(e,s),i=hn(t,s);o&&e.secretShown?i=o:o&&(i=o.map(h=>h===I?I:L));let a=s.state==="typing"&&e.isComposing&&e.draft.sent===null,l=(h,p)=>b(t,h,{onClick:a?()=>e.edit(g=>g.takeBack(p)):void 0}),u=r`
<button class="small" @click=${h=>{h.stopPropagation(),e.toggleSecret()}}>
${e.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return r`
<div class="secret" role="group" aria-label=${n} data-state=${s.state}>
${y(t,i,l)}
${o?u:r`<bdi class="caption">${s.caption}</bdi>`}
</div>`}function Or({draft:e},t){return t.state==="typing"?e.sent?[...String(e.sent.code)]:e.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function mo(e,t,s,n){let{rules:o}=t,i=n.is_mine&&e.isComposing&&t.question.kind!=="code",a=(d,u)=>e.edit(h=>h.toggleHeld(d,u)),l=n.rows.map((d,u)=>{var h;return Tt(o,d,u+1,{highlights:n.is_mine?(h=e.draft.hint)==null?void 0:h.highlights:[],onPegClick:i&&d===bs(t)?a:void 0})});for(i&&(e.draft.sent&&l.push(Ln(o,String(e.draft.sent.code),l.length+1,"sending\u2026")),l.length<o.guesses&&l.push(to(e,o,l.length+1,e.draft.sent?"":t.question.label)));l.length<o.guesses;)l.push(Ct(o,l.length+1));return r`
<section class="board" data-measured aria-label=${s.featured_title}
?data-wide=${o.pegs>W} ?data-by-place=${o.by_place}>
${Mt(e,t,s.code)}
<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>
</section>`}function bs(e){var s;let t=(s=e.round)==null?void 0:s.boards.find(n=>n.is_mine);return t&&v(t.rows.filter(n=>n.code!==null))}function T({round:e}){return e==null?void 0:e.boards.find(t=>t.seat===e.featured)}function fo(e){let t=()=>{var s;return e.view&&Er(e,e.view.rules,((s=bs(e.view))==null?void 0:s.code)??"",()=>e.show(null))};e.show({title:"Hold pegs",draw:t})}function go(e){let t=()=>e.view&&Rr(e,e.view.rules,()=>e.show(null));e.show({title:"Cross off",draw:t})}function Er(e,t,s,n){let{held:o}=e.draft,i=[...s].map((a,l)=>r`
<button class="swatch" aria-label="Place ${l+1}, ${R(t,a)}"
aria-pressed=${o.includes(l)}
@click=${()=>e.edit(d=>d.toggleHeld(l,a))}>
${b(t,a,{held:o.includes(l)})}
</button>`);return $o("Choose the pegs of the last guess that stay for the next.",i,n)}function Rr(e,t,s){let{crossed:n}=e.draft,o=t.symbols.map(({symbol:i,name:a})=>r`
<button class="swatch" aria-label=${a||i}
aria-pressed=${n.includes(i)} ?data-crossed=${n.includes(i)}
@click=${()=>e.edit(l=>l.toggleCrossed(i))}>
${b(t,i)}
</button>`);return $o("This is a note to yourself. You can still play them.",o,s)}function $o(e,t,s){return r`
<p class="muted">${e}</p>
<div class="marks">${t}</div>
<button class="primary" @click=${s}>Done</button>`}async function yo(e){let t=await oo();if(t===null||e.view===null){e.notify({text:x.message,tone:"bad"});return}let s=new fe(t,()=>e.app.redraw(),e.view),n=JSON.stringify(s.rules),o="",i=()=>{var u;let l=((u=e.view)==null?void 0:u.settings_table.filter(({changeable:h})=>!h))??[];if(l.length===0)return s.draw(t.fields);let d=t.fields.filter(({key:h})=>!l.some(p=>p.key===h));return r`${s.drawFields(d)}${Nr(l)}`},a=async l=>{l.preventDefault();let d=await e.connection.request({type:"configure",rules:JSON.stringify(s.rules)===n?void 0:s.rules,settings:s.settings});d?(o=d.message,e.app.redraw()):e.show(null)};e.show({title:"Rules and settings",draw:()=>r`
<form class="stack" @submit=${a}>
${i()}
<div class="form-foot">
${o?r`<p class="bad" role="alert">${o}</p>`:c}
<button class="primary">Save</button>
</div>
</form>`})}function Nr(e){let t=e.map(({label:s,text:n})=>r`<dt>${s}</dt><dd>${n}</dd>`);return r`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function bo(e){var s,n;let t=()=>{var o;return(o=e.view)!=null&&o.summary?vo(e,e.view.summary):c};e.show({title:((n=(s=e.view)==null?void 0:s.summary)==null?void 0:n.title)??"",draw:t})}function wo(e,t){return r`
<section class="card"><h2>${t.title}</h2>${vo(e,t)}</section>`}function vo(e,{remarks:t,boards:s,pending:n}){var i;let o=(i=e.view)==null?void 0:i.rules;return r`
<div class="summary">
${t.map(({text:a,tone:l})=>r`<p class=${l}>${o&&S(o,a)}</p>`)}
${n?r`<p class="muted">${n}</p>`:c}
${s.length>0?r`<ul>${s.map(a=>Pr(e,a))}</ul>`:c}
</div>`}function Pr(e,{name:t,reason:s,command:n}){let i=r`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{e.panelShown=!1,e.show(null),n&&e.send(n)}}>Present</button>`;return r`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${s}</span></p>
${n?i:c}
</li>`}function Lt(e,{question:t,chosen:s,detail:n,answers:o}){let i=o.map(({label:a,proceed:l})=>r`<button class="danger" @click=${l}>${a}</button>`);e.show({title:t,mayHoldNames:!0,draw:()=>r`
${s?r`<p class="strong"><bdi>${s}</bdi></p>`:c}
${n?r`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>e.show(null)}>Cancel</button>
${i}
</div>`})}var _o=["review","details"],Mr=[..._o,"export"],Lr=12,So={text:"Thinking\u2026",tone:"muted"},Ir=new Map([["hold",fo],["cross",go],["settings",yo],["summary",bo]]);function ve(e,t){let{action:s,command:n,choices:o}=t;e.show(null);let i=Ir.get(s.word);i?i(e):s.word==="play"&&n===null?e.admission.returnToDoor():s.word==="hint"&&n?ko(e,{...n,guess:e.draft.isFull?e.draft.code:""}):n&&o.length===0?ws(e,t,{label:"",command:n}):_o.includes(s.word)&&o.length===1?ws(e,t,o[0]):Br(e,t)}function Br(e,t){let s="",o=r`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${a=>{s=a.target.value.trim().toLowerCase(),e.app.redraw()}}>`,i=()=>{let l=t.choices.filter(({label:u})=>u.toLowerCase().includes(s)).map(u=>r`
<button @click=${()=>ws(e,t,u)}><bdi>${u.label}</bdi></button>`),d=r`<p class="muted">There is nothing to choose from.</p>`;return r`
${t.choices.length>Lr?o:c}
${l.length>0?r`<div class="choices">${l}</div>`:d}`};e.show({title:U(t),draw:i,mayHoldNames:!0})}function ws(e,t,s){let{command:n}=s;t.asks_for?Dr(e,t,s):t.action.warning?Hr(e,t,s):Mr.includes(t.action.word)?(e.detailsShown=t.action.word==="details",ko(e,n)):vs(e,t,n)}async function ko(e,t){e.show(null),e.notify(So),await e.send(t),e.notice===So&&e.notify(null)}function Dr(e,t,{label:s,command:n}){var $;let{asks_for:o,answers:i,fills:a}=t,l=async f=>{e.notice=null,await e.send({...n,[a]:f})&&e.show(null)},d=f=>{f.preventDefault(),l(new FormData(f.target).get(a))},u=r`
<label class="field">${o}
<input name=${a} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,h=i.map(f=>r`<button type="button" @click=${()=>l(f.value)}>${f.label}</button>`),p=r`
<p>${o}</p>
<div class="choices" role="group" aria-label=${o}>${h}</div>`,g=()=>r`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${s}</bdi></p>
${i.length>0?p:u}
${e.notice?r`<p class="bad" role="alert">${e.notice.text}</p>`:c}
${i.length>0?c:r`<button class="primary">${U(t)}</button>`}
</form>`;e.notice=null,e.show({title:U(t),draw:g,mayHoldNames:!0}),($=document.querySelector("#sheet form input, #sheet form button"))==null||$.focus()}function Hr(e,t,{label:s,command:n}){let{extra:o}=t,i=t.warning||t.action.warning,a=[{label:U(t),proceed:()=>vs(e,t,n)}];if(o){let l=()=>vs(e,{...t,then:o.command},n);a.push({label:o.label,proceed:l})}s?Lt(e,{question:U(t),chosen:s,detail:i,answers:a}):Lt(e,{question:i,answers:a})}async function vs(e,{then:t},s){e.notice=null,e.show(null),await e.send(s)&&t&&await e.send(t)}var Fr=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],Wr=["review","export"],qr=["shuffle","move","computer","settings","swap"],Ur=["previous","next"],Gr=3;function xo(e,t){let s=Ss(t).map(n=>_s(e,n));return r`
${t.leaving?jr(e,t):c}
${s.length>0?r`<div class="tools">${s}</div>`:c}
${e.isComposing?eo(e,t.rules):c}
${Yr(e,t)}`}function jr(e,t){let s=T(t),n=s&&de(s)&&be(t,s);return n?r`<button @click=${()=>e.send(n.command)}>Open the pegs</button>`:c}function Ss(e){var o,i,a;if(e.presentation)return we(e);let t=e.round?Fr:qr;_(e,"back")&&(t=ys),(o=e.round)!=null&&o.over||(t=t.filter(l=>!Wr.includes(l))),((i=e.round)==null?void 0:i.code.state)==="typing"&&(t=t.filter(l=>l!=="cross")),(a=e.round)!=null&&a.over&&q(e.round)&&(t=["computer",...t]);let s=t.flatMap(l=>_(e,l)??[]),n=_(e,"play");return n&&(e.seat===null||e.settings.mode==="duel")&&s.unshift(n),s.slice(0,Gr)}function Yr(e,{question:t,presentation:s}){return t.command===null?c:e.isComposing?so(e,t):r`
<button class=${s?"":"primary"} data-action=${t.kind}
?data-enter=${!s} @click=${()=>e.answer()}>${t.button}</button>`}function Kr(e,t){return t==="count"?!!(e!=null&&e.counting):t==="facts"?!!(e!=null&&e.facts):null}function _s(e,t){var i;let{word:s}=t.action,n=s==="next"&&!!((i=e.view)!=null&&i.presentation),o=t.action.warning?"danger":"";return r`
<button data-action=${s} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${Ur.includes(s)}
aria-pressed=${Kr(e.view,s)??c}
@click=${()=>ve(e,t)}>${U(t)}</button>`}var it={title:"Menu",draw:()=>c},Vr=["say","details","rules","set","propose","take","invite"],zr={type:"read",page:"help"};function To(e,t){var l;let s=[...Ss(t),...Vr.map(d=>_(t,d))];["start","ready"].includes(t.question.kind)&&s.push(_(t,"start"));let n=t.offers.filter(d=>!s.includes(d)),o=r`
<button data-action=${_(t,"invite")?"invite":c}
@click=${()=>ye(e)}>Invite</button>`,i=r`<button @click=${()=>xs(e)}>My card</button>`,a=r`<a class="button" href="/">Front page</a>`;return r`
<div class="choices">
${pe(t,"button")}
${n.map(d=>_s(e,d))}
${t.solo||t.settings.local?c:o}
${(l=e.admission.visitor)!=null&&l.card?i:c}
<button @click=${()=>ks(e)}>How to play</button>
<button @click=${()=>Xr(e)}>Colors and shapes</button>
${t.leaving||t.settings.local?c:a}
<button class="danger" @click=${()=>As(e,t)}>Leave</button>
</div>`}function ks(e){e.show(null),as(()=>e.send(zr))}function Xr(e){e.show(null),$s()}async function xs(e){var s;e.show(null);let t={server:e.connection.server,card:(s=e.admission.visitor)==null?void 0:s.card};await F("mine",{inRoom:t})}async function As(e,t){e.show(null);let s=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?e.app.go("/"):t.leaving?Ao(e,"Leave the room?",t.leaving):t.seat!==null&&(s||e.isComposing)?Ao(e,s?"Leave the match?":"Leave this round?","You give up your seat."):await e.leave()}function Ao(e,t,s){Lt(e,{question:t,detail:s,answers:[{label:"Leave",proceed:()=>{e.show(null),e.leave()}}]})}function Co(e,t){let[s,...n]=t.headline,o=()=>{pt(),e.togglePanel()},i=r`
<button class="panel-toggle" aria-expanded=${e.panelShown} ?data-unread=${e.unreadChat}
@click=${o}>${e.panelShown?"Board":"Chat"}</button>`;return r`
<header>
<div class="title">
<h1>${s}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${e.connection.failures===0?ce(t.my_deadline,e.now):c}
${t.solo||t.settings.local?c:i}
${Jr(()=>e.show(it))}
${E(e.connection)}
${Qr(e)}
</header>`}function Jr(e){return r`
<button aria-label="Menu" aria-haspopup="dialog" @click=${e}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>`}function Qr(e){let t=e.announcements.map(({text:s})=>r`<p><bdi>${s}</bdi></p>`);return r`<div class="announcements" aria-live="polite">${t}</div>`}function Oo(e){var o;if(e.presentation){let{title:i,progress:a,remarks:l,rules:d}=e.presentation;return[`${i}, ${a}.`,...l.map(({text:u})=>hs(d,u))].join(" ")}let t=[],s=((o=T(e))==null?void 0:o.rows)??[],n=v(s);if(n){let i=[...n.code??""].map(l=>R(e.rules,l)),a=n.code?`${i.join(" ")}. `:"";t.push(`Guess ${s.length}: ${a}${st(n)}.`)}for(let{text:i}of[...e.round_result,...e.match_result])t.push(hs(e.rules,i));return e.cover&&t.push(e.question.status),(e.question.kind==="guess"||e.question.kind==="code")&&t.push(e.question.label),t.join(" ")}var Zr=6,ta=3,ea=4;function Eo(e,t,s){let{boards:n,reveal:o}=s,i=n.length>ea?ta:Zr,a=n.filter(({seat:d})=>d!==(o==null?void 0:o.seat)).map(d=>Se(e,t,d,Math.max(i,d.code?d.rows.length:0))),l=n.find(({seat:d})=>d===(o==null?void 0:o.seat));if(l&&o){let d={...l,rows:o.rows,rows_left_out:0};a.unshift(Se(e,t,d,o.rows.length))}return r`
${Mn(e,s)}
<section class="board" data-measured aria-label="Boards">
${q(s)?c:Mt(e,t,s.code)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board"
?data-pair=${q(s)&&t.rules.pegs<=W}>${a}</div>
</section>`}function Se(e,t,s,n){let o=be(t,s);return r`
<div class="small-board" ?data-solved=${s.solved} ?data-clickable=${o}
@click=${o?()=>e.send({...o.command,passing:!0}):void 0}>
<h2>${A(s)} ${Nn(e,s)}</h2>
${ot(le(t,s))}
${Pn(s)}
${s.code?Mt(e,t,s.code,`The code for ${s.name}`):c}
${In(t,s,n)}
</div>`}function _e(e,t,s){var o,i;let n=(o=t.round)==null?void 0:o.boards.find(({code:a,is_mine:l})=>a&&!l);return n&&((i=T(t))!=null&&i.is_mine)?Se(e,t,n,s):c}function ke(e,t){let{round:s,spectators:n}=t,o=t.top_only?0:(s==null?void 0:s.boards_left_out)??0;return r`
<ul class="people">
${t.teams.map(i=>sa(e,t,i))}
${Ro(e,t,"")}
${o>0?r`<li class="muted">and ${o} more</li>`:c}
${s&&n>0?r`<li class="muted">${n} watching</li>`:c}
</ul>`}function sa(e,t,s){let{round:n,rules:o}=t,i=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:l})=>l===s.color),a=i&&r`<span class="status">${i.progress}</span>${_t(o,i)}`;return r`
<li class="team">
<h3>${A(s)} ${s.is_mine?"Your team":c} ${a}</h3>
<ul aria-label=${s.name}>${Ro(e,t,s.color)}</ul>
</li>`}function Ro(e,t,s){return t.players.filter(o=>o.color===s).map(o=>na(e,t,o))}function na(e,{round:t,rules:s},n){let o=t==null?void 0:t.boards.find(({seat:i})=>i===n.seat);return r`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${ot(n.extras)}</div>
${At(n.status,e.now)}
${o&&!Bn(o)?_t(s,o):c}
</li>`}var oa=10,ia=2,ra=6;function No(e,t){var a;let s=r`<section class="card"><h2>Players</h2>${ke(e,t)}</section>`,n=(a=t.round)!=null&&a.boards.some(l=>l.is_mine)?null:t.summary,o=t.standings.length>0?aa(t,t.standings):c,i=t.standings.length<=oa;return r`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${_e(e,t,ra)}
${i?o:c}
${n?wo(e,n):c}
${i?c:o}
${t.round?s:c}
</div>
${ca(e,t)}
</div>`}function aa(e,t){let s=t.map(o=>r`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
${A(o)}
<span class="total">${o.total}</span>
</li>`),n=e.top_only?0:e.standings.length-t.length;return r`
<section class="card">
<h2>Standings <small class="help">${e.standings_caption}</small></h2>
<ol class="people standings">${s}</ol>
${n>0?r`<p class="shortened">and ${n} more</p>`:c}
</section>`}function la({speaker:e,text:t}){return r`<p><strong translate="no">${e}</strong> <bdi>${t}</bdi></p>`}function ca(e,t){let s=t.chat.map(la),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",o=r`
<form @submit=${i=>ua(e,i)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return r`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${s.length>ia}>${s}</div>
${da(e)}
${t.chat_audience&&_(t,"say")?r`<p class="help">${t.chat_audience}</p>`:c}
${_(t,"say")?o:c}
${t.chat_muted?r`<p class="muted">${n}</p>`:c}
</section>`}function da({notice:e,panelShown:t}){return!t||(e==null?void 0:e.tone)!=="bad"?c:r`<p class="notice bad">${e.text}</p>`}async function ua(e,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",e.notify(null),!await e.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}var ha=2e3,Po="Player",pa=["bad_name","too_long"],xe=class{rooms=null;problem="";opening=null;hasResults=!!m.recall("has-results");newGame=null;#t=!1;#e=null;#s;constructor(t){this.app=t,this.connection=new D({opened:()=>this.#a(),received:s=>this.#c(s),failed:()=>t.redraw()}),this.connection.start(),this.#s=setInterval(()=>this.#i(),ha),document.title="Mastermind",location.search==="?play"&&(history.replaceState(null,"","/"),this.playComputer())}close(){var t;this.#t=!0,(t=this.newGame)==null||t.close(),this.connection.stop(),clearInterval(this.#s)}get card(){return N(this.connection.server)}async showNewGame(t){let{NewGameSheet:s}=await this.app.part("new-game");this.#t||(this.problem="",this.newGame??=new s(this),this.newGame.show(t))}async showCard(t){await F(t,{onChange:s=>this.#n(s)}),this.app.redraw()}#n(t){t!=null&&t.has_results?this.app.go("/my/matches"):(this.app.route(),this.app.announce(t?"This browser has your card.":"The card is forgotten."))}playComputer({role:t="breaker",rules:s,settings:n}={},o=void 0){let i=m.recall("name")||Po,a=o?[{type:"add_computer",level:o}]:[],l={name:i,role:t,rules:s,settings:{...n,solo:!0}};this.open(l,...a,{type:"start"})}open(t,...s){this.opening=[{type:"create",...t,features:Qt},...s],this.problem="",this.app.redraw(),this.connection.isOpen&&this.#o()}giveUp(){this.connection.isOpen||(this.opening=null),this.problem="",this.app.redraw()}async#o(){if(this.opening===null)return;let{name:t,settings:s}=this.opening[0];for(let n of this.opening){let o=await this.#r(n);if(s.solo&&pa.includes((o==null?void 0:o.code)??"")&&(o=await this.#r({...n,name:Po})),o){this.problem=o.message;break}}this.opening=null,this.#e&&!s.solo&&!s.local&&m.remember("name",t),this.#e?(scrollTo(0,0),this.app.go(`/${this.#e}`)):this.app.redraw()}#r(t){let{connection:s}=this;return t.type==="create"?fn(s,t):s.request(t)}#a(){this.rooms!==null&&this.app.reloadIfStale(),this.card===void 0?this.hasResults=!1:this.opening===null&&this.connection.request({type:"show_card",card:this.card}),J(()=>this.app.redraw()),this.#i(),this.#o()}#i(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}#c(t){t.type==="rooms"?(this.rooms=t.rooms,J(()=>this.app.redraw())):t.type==="seated"?(this.#e=t.room,se(t)):t.type==="card"&&(this.hasResults=t.has_results,m.remember("has-results",t.has_results),J(()=>this.app.redraw()))}};var ma=" *[A-Za-z0-9]{1,12} *",Mo=4;function Io(e){return r`
<section class="card friends" aria-labelledby="friends-title">
<h2 id="friends-title">With friends</h2>
<form class="code-box" @submit=${s=>{s.preventDefault();let n=new FormData(s.target).get("code");e.app.go(`/${String(n).trim().toUpperCase()}`)}}>
<label class="field">Room code
<input name="code" required pattern=${ma} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
<div class="pair">
<button aria-haspopup="dialog" @click=${()=>e.showNewGame("room")}>Open a room</button>
<a class="button" href="/challenge">Send a challenge</a>
</div>
${fa(e.rooms)}
</section>`}function fa(e){if(e===null)return r`<p class="help">Looking for open rooms…</p>`;let t="To join a class, use its room code or its QR code.";if(e.length===0)return r`<p class="help">No room is listed yet. ${t}</p>`;let s=e.slice(Mo),n=r`<details><summary>More rooms</summary>${Lo(s)}</details>`;return r`
<h3>Open rooms</h3>
${Lo(e.slice(0,Mo))}
${s.length>0?n:c}
<p class="help">${t}</p>`}function Lo(e){let t=e.map(s=>r`
<li>
<a href="/${s.room}" data-subject=${s.room}>
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${ae(s)}</small>
</a>
</li>`);return r`<ul class="room-list">${t}</ul>`}function Do(e){let t=[Ae("Choose the game",()=>e.showNewGame("solo")),Ae("Pass and play",()=>e.showNewGame("local")),rt("Puzzles","/puzzle"),rt("Training","/train"),rt("Let the computer guess your code","/maker"),rt("Help at a real board","/assist")],s=[rt("Your matches","/my/matches"),Ae("My card",()=>e.showCard("mine"))],n=[re(),po(),rt("Statistics","/stats"),Ae("I have a card",()=>e.showCard("type")),...e.card===void 0?[]:s];return r`<nav aria-label="Everything else">${Bo("More to play",t)}${Bo("For you",n)}</nav>`}function Bo(e,t){return r`<div><h2>${e}</h2><ul>${t.map(s=>r`<li>${s}</li>`)}</ul></div>`}function rt(e,t){return r`<a class="button" href=${t}>${e}</a>`}function Ae(e,t){return r`<button aria-haspopup="dialog" @click=${t}>${e}</button>`}var ga="M6.5 4v12l10-6z",$a="M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11";function Fo(e){let t=new xe(e),s=!1;return{draw:()=>ya(t),settle:()=>{var o,i;(o=t.newGame)==null||o.redraw(),s||(s=!0,(i=document.querySelector("h1"))==null||i.focus({preventScroll:!0}))},close:()=>t.close()}}function ya(e){var i;let{card:t,hasResults:s}=e,n=xt(),o=r`<a class="button way-back" href="/${n}">Back to your game in ${n}</a>`;return r`
<div class="home">
<header>
<h1 tabindex="-1">${Yt()}</h1>
<p class="muted greeting">Can you break the secret code?</p>
${n?o:c}
${t&&s?on(t,()=>e.showCard("mine")):c}
${(i=e.newGame)!=null&&i.isShown?c:ba(e)}
</header>
<main>
<div class="doors">${wa(e)}</div>
${Io(e)}
</main>
${Do(e)}
</div>`}function ba({connection:e,problem:t}){return[E(e),t?r`<p class="bad" role="alert">${t}</p>`:c]}function wa(e){let t=r`
<button aria-describedby="about-play" ?disabled=${e.opening!==null}
@click=${()=>e.playComputer()}>
${Ts("#7fe0a0",Ho(ga))} Play the computer
<small id="about-play" aria-hidden="true">Find its secret code.</small>
</button>`,s=r`
<a class="button" href="/learn" aria-describedby="about-learn">
${Ts("#ffd12e",Ho($a))} Learn
<small id="about-learn" aria-hidden="true">
${e.hasResults?"Short lessons, one idea at a time.":"New here? Start with a lesson."}
</small>
</a>`,n=r`
<a class="button" href="/daily" aria-describedby="about-daily">
${Ts("#a3c8ff",new Date().getDate())} Today's code
<small id="about-daily" aria-hidden="true">One a day, the same for everyone.</small>
</a>`;return e.hasResults?[t,s,n]:[s,t,n]}function Ts(e,t){return r`<span class="badge" aria-hidden="true" .style=${`--color: ${e}`}>${t}</span>`}function Ho(e){return r`<svg class="icon" viewBox="0 0 20 20"><path d=${e} /></svg>`}function Wo(e,{cover:t,question:s}){var n;return r`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${s.status}</p>
<p class="bad" role="status">${(n=e.notice)==null?void 0:n.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>e.answer()}>${s.button}</button>
</section>`}var va={yes:"\u2713",maybe:"?",no:"\xD7"},Sa=8;function Te(e,{symbols:t}){let s=t.map(({symbol:o})=>r`
<th scope="col">
<span class="pegs" role="img" aria-label=${R(e,o)}>
${b(e,o)}
</span>
</th>`),n=t[0].places.map((o,i)=>r`
<tr>
<th scope="row">Place ${i+1}</th>
${t.map(({places:a})=>_a(a[i]))}
</tr>`);return r`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>Sa}>
<table>
<thead><tr><th scope="col">Facts</th>${s}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:o})=>r`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function _a(e){return r`
<td data-verdict=${e}><span role="img" aria-label=${e}>${va[e]}</span></td>`}function qo(e,t){var d;let s=(d=e.admission.visitor)==null?void 0:d.card,n=`told-of-results:${s}`,o=`${e.code} ${t.number}`;if(!s||(m.recall(n)??o)!==o)return c;m.remember(n,o);let i=()=>{m.remember(n,"answered"),e.app.redraw()},a=()=>{i(),xs(e)},l=!Ye(s);return r`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${l?"Save your card: it brings them back on any device.":c}
</p>
<div class="tools">
${l?r`<button @click=${a}>Save my card</button>`:c}
<button @click=${i}>${l?"Later":"OK"}</button>
</div>
</div>`}var ka=3;function Uo(e,t){var $;let{question:s,round:n}=t,{hint:o}=e.draft,i=Ce(t),a=n!=null&&n.over?"":n==null?void 0:n.tally,l=r`<p ?data-my-turn=${s.kind==="guess"}>${s.status}</p>`,d=s.kind==="guess"&&(($=T(t))==null?void 0:$.rows.length)===0,u=q(n)?s.kind==="code":d,h=t.teams.length>0&&t.teams.length<=ka,p=q(n)||h,g=i&&(n==null?void 0:n.over)&&(t.settings.local||p&&!t.podium);return r`
<div class="dock" ?data-composing=${e.isComposing}>
${t.facts&&!t.presentation?Te(t.rules,t.facts):c}
${i?io(t):c}
${Nt(t)?r`<p class="ways-on">${pe(t,"quiet")}</p>`:c}
${g?Ta(t):c}
${n&&i&&t.leaving?qo(e,n):c}
${n!=null&&n.proposals.length?ro(e,t,n):c}
<div class="messages" role="status">
${n===null||n.over?xa(t):c}
${t.settings.local?Aa(t):c}
${t.paused?r`<p class="paused">${t.paused}</p>`:c}
${n===null&&t.door.closed?r`<p class="muted">${t.door.closed}</p>`:c}
${n!=null&&n.just_solved?r`<p class="good">${n.just_solved}</p>`:c}
${a?r`<p class="muted" aria-live="off">${a}</p>`:c}
${s.kind==="code"?Ca(e,s.label):c}
${s.status&&!t.paused?l:c}
${u?t.briefing.map(f=>r`<p class="muted">${f}</p>`):c}
${t.codes_left?r`<p class="muted">${t.codes_left}</p>`:c}
${o?r`<p class="notice hint">${S(t.rules,o.text)}</p>`:c}
${Oa(e,t)}
</div>
${xo(e,t)}
</div>`}function xa({teams:e}){let t=e.find(({is_mine:s})=>s);return t?r`<p class="my-team">Your team: ${A(t)}</p>`:c}function Aa({players:e}){let t=ls(e.filter(s=>s.extras));return t?r`<p class="muted">${t}</p>`:c}function Ta({standings:e,standings_caption:t}){return r`
<p class="score" role="group" aria-label="Score">
${e.map(({text:s})=>r`<bdi>${s}</bdi> `)}
<small class="help">${t}</small>
</p>`}function Ce(e){return e.round_result.length>0&&e.presentation===null}function Ca({secretShown:e},t){return r`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${e?"Let nobody peek!":"Tap Show to see them."}</p>`}function Oa({notice:e},{rules:t}){return e?r`<p class="notice ${e.tone}">${S(t,e.text)}</p>`:c}var Ea=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]);function Go(e,t){let s=document.querySelector("dialog[open]")!==null;if(e.view===null||s||!Hn(t))return;let n=we(e.view).find(({action:o})=>o.word===Ea.get(t.key));n?(ve(e,n),ds(t)):Fn(e,e.view.rules,t)}function jo(e){let{title:t,progress:s,rules:n,facts:o}=e;return r`
<section class="presentation" aria-labelledby="presentation-title" .style=${Q(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${s}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>W}
?data-by-place=${n.by_place}>
${Ra(e)}
<ol class="rows" tabindex="0" aria-label="Guesses">${Na(e)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label="Remarks">
${Pa(e)}
${o?Te(n,o):c}
</div>
</section>`}function Ra({rules:e,secret:t}){return r`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${y(e,t?[...t]:Array(e.pegs).fill(L))}
</div>`}function Na({rules:e,rows:t,steps:s,cited_rows:n}){let o=t.map((i,a)=>Tt(e,i,a+1,{isCited:n.includes(a+1),isDiscussed:a===t.length-1}));for(;o.length<s;)o.push(Ct(e,o.length+1));return o}function Pa({rules:e,remarks:t}){let s=t.map(({text:n,tone:o})=>r`<p class=${o}>${S(e,n)}</p>`);return r`<div class="remarks">${s}</div>`}var Ma=3,La=2;function Yo(e,t){let s=t.boards.filter(l=>!l.is_mine&&l.seat!==t.featured);if(s.length===0)return c;let n=l=>{var d,u;return((u=(d=v(l.rows))==null?void 0:d.clue)==null?void 0:u.exact)??0},o=s.sort((l,d)=>n(d)-n(l)||Ot(l)-Ot(d)).slice(0,s[0].color?La:Ma),i=e.top_only?0:s.length-o.length+t.boards_left_out,a=o.map(l=>r`
<span class="rival" ?data-solved=${l.solved}>
${A(l)}
<span class="muted">
${e.solo?l.status.text:Ot(l)}
</span>
${_t(e.rules,l)}
</span>`);return r`
<div class="rival-strip" aria-hidden=${!e.solo}>
${a}${i>0?r`<span class="muted">+${i}</span>`:c}
</div>`}var Oe=5;function Ko(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=v(t.filter(h=>h.matches(".played, .sent, .current")))??t[0],n=t.filter(h=>h.matches("[data-cited]")),o=[...new Set([...n,s])],i=o.reduce((h,p)=>h+p.offsetHeight,0),a=s.matches("[data-discussed]")?[s]:n;e.style.removeProperty("--spare");let l=i+2*Oe<=e.clientHeight?o:a,d=l.slice(0,-1);Ba(t,d),d.length>0&&(e.scrollTop=0),Da(e,v(l)??s);let u=t.filter(h=>!l.includes(h));for(let h of d)Ia(e,h,u)}function Ia(e,t,s){let n=t.getBoundingClientRect().bottom,i=s.map(a=>a.getBoundingClientRect()).find(({top:a,bottom:l})=>a+1<n&&n<l-1);i&&(e.style.setProperty("--spare",`${i.height}px`),e.scrollTop+=i.bottom-n)}function Ba(e,t){let s=-Oe;for(let n of e){let o=t.includes(n);n.toggleAttribute("data-pinned",o),n.style.top=o?`${s}px`:"",s+=o?n.offsetHeight:0}}function Da(e,t){let s=t.getBoundingClientRect(),n=e.getBoundingClientRect(),o=Math.max(0,s.bottom+Oe-n.bottom),i=Math.max(0,n.top-s.top+Oe);e.scrollTop+=o-i}function Vo(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}function Cs(e,t,s,n){let o=()=>e.show(null);return r`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${o} @click=${a=>{a.target===a.currentTarget&&o()}}>
<div class="sheet-head">
<h2 id="${t}-title">${s}</h2>
<button @click=${o}>Close</button>
</div>
<div class="news"></div>
<div class="sheet-body">${n}</div>
</dialog>`}function Os(e,t){let s=document.getElementById(e);t&&!s.open?Ft(s):!t&&s.open&&s.close()}function zo(e,t){var n;let s=r`<button @click=${()=>ye(e)}>Show the QR code</button>`;return r`
<section class="waiting" tabindex="0" aria-label="Waiting room">
<div class="card welcome" ?data-with-qr=${(n=e.invitation)==null?void 0:n.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${e.invitation?gs(e.invitation):s}
${e.invitation&&$e({url:e.invitation.address})}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${ke(e,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(o=>r`<p>${o}</p>`)}
${te(t.rules)}
<button @click=${()=>ks(e)}>How to play</button>
</div>
</section>`}var Ha=7,Fa=3,Ee=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),Es=matchMedia("(min-height: 46rem)"),Wa=3;function Xo(e,t){let s=new me(e,t,{isBigScreen:!1}),n=new M;n.add(window,"keydown",p=>Go(s,p));let o=()=>Ko(document.querySelector("#app .board > .rows"));n.add(window,"resize",o),n.add(Ee,"change",()=>e.redraw()),n.add(Es,"change",()=>e.redraw());let i=It(o),a=It(Vo),l=It(()=>{var p;return(p=document.querySelector(".commentary"))==null?void 0:p.scrollTo({top:0})}),d=Qn(s),u=It(p=>e.announce(p)),h=It(()=>co(s));return{draw:()=>s.view?qa(s,s.view):En(s.admission),settle(){let{view:p,draft:g,notice:$,panelShown:f}=s;if(p===null){u("");return}p.leaving&&pt(),Os("menu",s.sheet===it),Os("sheet",s.sheet!==null&&s.sheet!==it),d();let C=T(p),Bt=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,Dt=[p.presentation,p.focus,p.question,g,$,f];i(JSON.stringify([C==null?void 0:C.rows.length,Bt,Dt])),l(JSON.stringify(p.presentation)),a(JSON.stringify([p.chat,f])),u(Oo(p)),p.is_owner&&p.round===null&&!p.cover&&h(p.room)},close(){n.removeAll(),s.close()}}}function qa(e,t){var p,g;let s=t.solo||t.settings.local,n=!s&&(e.panelShown||Ee.matches),{round:o,presentation:i}=t,{hint:a}=e.draft,l=T(t),d=!i&&!l&&((o==null?void 0:o.boards.length)??0)>=Ha,u=l!=null&&l.code?t.question.kind==="code":(l==null?void 0:l.color)&&l.rows.length===0,h=Ce(t)||u||a||((l==null?void 0:l.rows.length)??0)>=Fa;return r`
<div class="room" ?data-crowd=${d} ?data-solo=${s} ?data-panel-shown=${e.panelShown}
?data-presenting=${i} .style=${Q(t.rules)} @mousedown=${Wn}
?data-asks-first=${t.leaving} @cancel=${()=>As(e,t)}>
${Co(e,t)}
<main ?data-covering=${e.panelShown&&!Ee.matches}
@cancel=${()=>e.togglePanel()}>
<div class="play" ?data-needs-height=${h}
?data-lit-rows=${a==null?void 0:a.highlights.length} ?data-facts=${t.facts&&!i}
?data-podium=${t.podium&&Ce(t)}>
${t.cover?Wo(e,t):[Ua(e,t),Uo(e,t)]}
</div>
${n?No(e,t):c}
</main>
${Cs(e,"menu",it.title,To(e,t))}
${Cs(e,"sheet",((p=e.sheet)==null?void 0:p.title)??"",(g=e.sheet)==null?void 0:g.draw())}
</div>`}function Ua(e,t){let{round:s,presentation:n}=t;if(s===null)return zo(e,t);if(n)return jo(n);let o=T(t);return o===void 0?Eo(e,t,s):r`
${Ga(e,t,s,o)}
${mo(e,t,s,o)}
${te(t.rules)}`}function Ga(e,t,s,n){if(s.code.state==="typing")return c;let o=r`
<h2 class="board-title">
${n.color?A(n):r`<bdi>${s.featured_title}</bdi>`}
${At(n.status,e.now)}
${n.is_mine?c:ot(le(t,n))}
</h2>`;if(!n.is_mine)return o;if(n.code&&(Es.matches||t.rules.pegs<=W)){let i=Es.matches?Wa:1;return Ee.matches?c:_e(e,t,i)}return r`${Yo(t,s)}${n.color&&!s.over?o:c}`}function It(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var ja={activity:()=>import("./screens-D5Z3KYKH.js"),"activity-forms":()=>import("./forms-WEHPU4SB.js"),"big-screen":()=>import("./screen-6ZYBSQMM.js"),challenge:()=>import("./screen-LGDUROZA.js"),"new-challenge":()=>import("./make-NL7Q42DB.js"),"new-game":()=>import("./sheet-NLHQSPYU.js"),results:()=>import("./screen-DR4BZLFR.js"),stats:()=>import("./screen-4BFYMZWY.js")},Ya=/^#card=/i,Ka=["learn","puzzle","train","daily","assist","maker"],Jo=document.getElementById("app"),Va=document.getElementById("announcer"),Qo=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#n;constructor(t){this.#n=t}part(t){let s=this.#s.get(t)??this.#n(t,ja[t]());return this.#s.set(t,s),s}async route(){var n,o;let t=location.pathname;this.shownPath=t,(n=this.activity)==null||n.close(),(o=this.#t)==null||o.close(),this.#t=null,w(null,Jo),this.announce(""),Ya.test(location.hash)&&await za();let s=await Xa(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),scrollTo(0,0),this.route()}giveWayTo(t){history.replaceState(null,"",t),scrollTo(0,0),this.route()}async play(t,s){let n=this.#t,{ActivitySheet:o}=await this.part("activity");return n!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,n===this.#t)}redraw(){var t,s,n;this.#t&&(w(this.#t.draw(),Jo),Ms(),(s=(t=this.#t).settle)==null||s.call(t),(n=this.activity)==null||n.redraw())}announce(t){w(t,Va)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function za(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),F("take",{link:e})}async function Xa(e,t){let[s,n,o]=t.split("/").filter(a=>a!==""),i=s==="my"&&n!==void 0;if(document.documentElement.classList.toggle("showing-results",i),s===void 0)return()=>Fo(e);if(i){let{openResults:a}=await e.part("results");return()=>a(e,n,o)}if(s.toLowerCase()==="stats"){let{openStats:a}=await e.part("stats");return()=>a(e)}if(Ka.includes(s.toLowerCase())){let{openActivity:a,SCREENS:l}=await e.part("activity");return()=>a(e,l[s.toLowerCase()])}if(s.toLowerCase()==="challenge"){let{openNewChallenge:a}=await e.part("new-challenge");return()=>a(e)}if(s.toLowerCase()==="c"&&o!==void 0){let{openActivity:a,taskPlan:l}=await e.part("activity");return()=>a(e,l(n,Number(o)))}if(s.toLowerCase()==="c"){let{openChallenge:a}=await e.part("challenge");return()=>a(e,n??"")}if((n==null?void 0:n.toLowerCase())==="watch"){let{openBigScreen:a}=await e.part("big-screen");return()=>a(e,s.toUpperCase())}return()=>Xo(e,s.toUpperCase())}export{Ms as a,r as b,Qa as c,c as d,el as e,O as f,E as g,m as h,ft as i,M as j,x as k,et as l,on as m,oe as n,jt as o,F as p,Yt as q,J as r,Sl as s,L as t,b as u,y as v,Ze as w,hn as x,Q as y,Vl as z,$s as A,v as B,H as C,_t as D,st as E,te as F,wn as G,En as H,A as I,Xi as J,le as K,ls as L,ot as M,Nn as N,Pn as O,Mn as P,W as Q,Tt as R,Ln as S,Ct as T,In as U,Ot as V,de as W,q as X,Bn as Y,Hn as Z,Fn as _,ds as $,Wn as aa,Rt as ba,S as ca,zn as da,Xn as ea,me as fa,Te as ga,to as ha,eo as ia,so as ja,Er as ka,Rr as la,oo as ma,no as na,fe as oa,fr as pa,gr as qa,ro as ra,$e as sa,lo as ta,gs as ua,Jr as va,Qr as wa,Oo as xa,aa as ya,la as za,Ra as Aa,Na as Ba,Pa as Ca,Ko as Da,It as Ea,Ya as Fa,Qo as Ga};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
